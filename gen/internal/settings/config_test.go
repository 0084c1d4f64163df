package settings

import (
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"numberchain"
	"numberchain/gen/puzzle"
	"numberchain/internal/puzzlejson"
)

func TestTheBuiltInFileShowsEveryKey(t *testing.T) {
	t.Parallel()
	text, err := fs.ReadFile(numberchain.Builtin(), File)
	if err != nil {
		t.Fatal(err)
	}
	keys := new(Config).declarations().fields()
	maps.Copy(keys, new(RuleChanges).fields())
	for key := range keys {
		if !regexp.MustCompile(`(?m)^# \[*` + key + `( =|\]|\.)`).Match(text) {
			t.Errorf("%s lacks %s", File, key)
		}
	}
}

func TestEveryRuleCanBeSet(t *testing.T) {
	t.Parallel()
	want, _ := puzzle.Level("junior")
	text := "[rules]\n"
	for key, value := range puzzlejson.RulesByKey(want) {
		text += key + " = " + value + "\n"
	}
	config, err := Read(fstest.MapFS{File: {Data: []byte(text)}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := PlanUnder(config.AllGames()[0]).Rules; !reflect.DeepEqual(got, want) {
		t.Errorf("(-want +got):\n%s", cmp.Diff(want, got))
	}
}

func TestAConfigFromGoIsCheckedAsAFileIs(t *testing.T) {
	t.Parallel()
	given := Config{AllowOrigins: []string{"https://A.org/"}}
	checked, err := Check(given)
	if err != nil || checked.Language != "en" || !slices.Equal(checked.AllowOrigins, []string{"https://a.org"}) {
		t.Errorf("got %+v, %v", checked, err)
	}
	if _, err := Check(Config{EmbedIn: []string{"a.org"}}); !strings.HasPrefix(fmt.Sprint(err), `embed_in: "a.org" is not an origin`) {
		t.Error(err)
	}
	if err := given.Set("lvl", "easy"); !strings.HasSuffix(fmt.Sprint(err), `did you mean "level"?`) {
		t.Error(err)
	}
}
