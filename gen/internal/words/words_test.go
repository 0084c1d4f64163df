package words

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"numberchain"
	"numberchain/gen/internal/source"
)

// files maps a name within content/words to its text.
type files map[string]string

func (f files) fs() fs.FS {
	fsys := fstest.MapFS{}
	for name, text := range f {
		fsys[folder+"/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

// In the small list, "wonderful" is best hidden as "flow under", and next best as "wolf under".
var small = files{
	"list.txt":       "csch 80\ndamn 20\nflow 10\nunder 10\nwolf 20\nwonderful 10\n",
	"add.txt":        "vlog 60\n",
	"remove.txt":     "csch\n",
	"never-show.txt": "damn\n",
}

func packOver(builtin fs.FS, own files) ([]byte, []error, error) {
	return Pack(source.Overlay{Top: own.fs(), Bottom: builtin}, builtin)
}

// describe packs the owner's files over the small list, and returns "word:grade" for each word, then the scrambles.
func describe(t *testing.T, own files) (list, warnings string) {
	t.Helper()
	packed, warned, err := packOver(small.fs(), own)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(packed), "\n")
	drops := strings.FieldsFunc(lines[1], func(r rune) bool { return r > '9' })
	word := ""
	for i, added := range strings.FieldsFunc(lines[1], func(r rune) bool { return r <= '9' }) {
		dropped, _ := strconv.Atoi(drops[i])
		word = word[:len(word)-dropped] + added
		list += fmt.Sprintf("%s:%c ", word, lines[2][i])
	}
	if len(warned) > 0 {
		warnings = strings.ReplaceAll(errors.Join(warned...).Error(), folder+"/", "")
	}
	return list + "| " + lines[3], warnings
}

func TestOwnersListsAmendTheBuiltInOnes(t *testing.T) {
	t.Parallel()
	const unchanged = "damn:9 flow:0 under:0 vlog:6 wolf:1 wonderful:A | flowunder"
	for name, c := range map[string]struct {
		own  files
		want string
	}{
		"none":                       {nil, unchanged},
		"empty":                      {files{"add.txt": "", "remove.txt": "", "never-show.txt": "", "list.txt": ""}, unchanged},
		"a fork's copies":            {small, unchanged},
		"a known word, bare":         {files{"add.txt": "flow\nvlog"}, unchanged},
		"removing an unknown word":   {files{"remove.txt": "yeet", "never-show.txt": "rizz"}, unchanged},
		"added and also removed":     {files{"add.txt": "yeet", "remove.txt": "yeet"}, unchanged},
		"added":                      {files{"add.txt": "yeet\nabcd 80\nyeet"}, "abcd:8 damn:9 flow:0 under:0 vlog:6 wolf:1 wonderful:A yeet:4 | flowunder"},
		"brought back":               {files{"add.txt": "csch"}, "csch:8 " + unchanged},
		"a new size":                 {files{"add.txt": "flow 35"}, "damn:9 flow:2 under:0 vlog:6 wolf:1 wonderful:A | wolfunder"},
		"a scramble's word removed":  {files{"remove.txt": "flow\nvlog"}, "damn:9 under:0 wolf:1 wonderful:A | wolfunder"},
		"a scramble's word hidden":   {files{"never-show.txt": "flow"}, "damn:9 flow:9 under:0 vlog:6 wolf:1 wonderful:A | wolfunder"},
		"a word across the scramble": {files{"remove.txt": "lowu"}, "damn:9 flow:0 under:0 vlog:6 wolf:1 wonderful:A | wolfunder"},
		"a list.txt of the first release": {
			files{"list.txt": "flow 10 never-show\nunder 10\nwolf 20\nwonderful 10 wolfunder\n"},
			"flow:9 under:0 vlog:6 wolf:1 wonderful:A | wolfunder",
		},
	} {
		if got, warnings := describe(t, c.own); got != c.want || warnings != "" {
			t.Errorf("%s:\ngot  %s\nwant %s\n%s", name, got, c.want, warnings)
		}
	}
}

func TestAConundrumIsDropped(t *testing.T) {
	t.Parallel()
	const another = "auto 10\nniced 10\neducation 10\n"
	for name, own := range map[string]files{
		"its answer removed":  {"add.txt": another, "remove.txt": "Wonderful"},
		"its answer hidden":   {"add.txt": another, "never-show.txt": "Wonderful"},
		"an anagram added":    {"add.txt": another + "underflow"},
		"a common anagram":    {"add.txt": another + "underflow 10"},
		"no scramble is left": {"add.txt": another, "remove.txt": "under"},
	} {
		if got, _ := describe(t, own); !strings.HasSuffix(got, "| autoniced") || !strings.Contains(got, "education:A") {
			t.Errorf("%s: got %s", name, got)
		}
	}
	if _, _, err := packOver(small.fs(), files{"remove.txt": "wonderful"}); err == nil || !strings.Contains(err.Error(), "no word that can be a conundrum") {
		t.Errorf("with no conundrum left, got %v", err)
	}
}

func TestAListMayBeSavedInAnyWay(t *testing.T) {
	t.Parallel()
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune("Café\r\nfika 70\r\n")) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want, _ := describe(t, files{"add.txt": "cafe\nfika 70\n"})
	for _, text := range []string{
		string(wide),
		"\uFEFFCAFÉ\r\nFika 70",
		"cafe\u0301\r\uFB01ka\u00A070\r",
		"# Ours\n\n  cafe # a comment\n\t\nfika\t70  \n",
		"\"café\",\n,\n\"fika\",\"70\"\n",
		"cafe\u200B;\nfi\u00ADka;70\n",
	} {
		if got, warnings := describe(t, files{"add.txt": text}); got != want || warnings != "" {
			t.Errorf("%q:\ngot  %s\nwant %s\n%s", text, got, want, warnings)
		}
	}
}

func TestAMistakeIsAWarningWithItsLine(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"Cat":        `"Cat" can never be played, since it has fewer than four letters`,
		"strawberry": `"strawberry" can never be played, since it has more than nine letters`,
		"co-op 50":   `"co-op" can never be played, since "-" is not a letter from A to Z`,
		"straße":     `"straße" can never be played, since "ß" is not a letter from A to Z`,
		"ice cream":  `"ice cream" is left out; put each word on a line of its own`,
		"yeet 45":    `the size "45" is ignored; choose from 10 20 35 40 50 55 60 70 80`,
	} {
		for _, name := range []string{"add.txt", "remove.txt", "never-show.txt"} {
			got, warnings := describe(t, files{"add.txt": "yeet", name: "# Ours\n" + line + "\nflow\n"})
			if want := name + ":2: " + want; warnings != want {
				t.Errorf("got  %s\nwant %s", warnings, want)
			}
			if name != "add.txt" && !strings.HasSuffix(got, "wolfunder") {
				t.Errorf("%s: the line after %q had no effect: %s", name, line, got)
			}
		}
	}
}

func TestAFileThatIsNotUsedIsAWarning(t *testing.T) {
	t.Parallel()
	unchanged, _ := describe(t, nil)
	for want, own := range map[string]files{
		"packed.txt: is not read":           {"packed.txt": "number-chain words 1\n"},
		"Add.txt: is not read":              {"Add.txt": "yeet", ".DS_Store": "", "add.txt~": ""},
		"list.txt: is not used":             {"list.txt": "yeet\n"},
		"add.txt:1: this is not UTF-8 text": {"add.txt": "caf\xe9"},
	} {
		got, warnings := describe(t, own)
		if got != unchanged || !strings.HasPrefix(warnings, want) || strings.Contains(warnings, "\n") {
			t.Errorf("got %s and %q; want the one warning %q", got, warnings, want)
		}
	}
}

func TestWarningsAreFewAndNotRepeated(t *testing.T) {
	t.Parallel()
	fork := maps.Clone(small)
	fork["add.txt"] = strings.Repeat("cat\n", 500)
	_, warnings, err := packOver(fork.fs(), fork)
	if err != nil || len(warnings) != maxWarnings+1 || !strings.Contains(warnings[maxWarnings].Error(), "on 500 lines") {
		t.Errorf("got %v, %v", warnings, err)
	}
}

func TestTheFormatTakesAnyAlphabet(t *testing.T) {
	t.Parallel()
	got := encode([]entry{{word: "père", size: 10}, {word: "pécheresses", size: 20}, {word: "ёлка", size: 80}}, nil)
	if want := header + "\n0père3écheresses11ёлка\n018\n\n"; string(got) != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

// What this list holds is checked through its reader, in tests/unit/dictionary.test.js.
func TestTheBuiltInListIsRepeatableAndFitsItsBudget(t *testing.T) {
	t.Parallel()
	packed, warnings, err := packOver(numberchain.Builtin(), nil)
	if err != nil || len(warnings) > 0 {
		t.Fatal(warnings, err)
	}
	if again, _, _ := packOver(numberchain.Builtin(), nil); !bytes.Equal(again, packed) {
		t.Error("packing twice gave different bytes")
	}
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	if _, err := w.Write(packed); err != nil || w.Close() != nil {
		t.Fatal("cannot gzip the list:", err)
	}
	t.Logf("%d bytes, %d gzipped", len(packed), zipped.Len())
	if zipped.Len() > 260_000 {
		t.Error("the list is over 260,000 bytes gzipped")
	}
}

func BenchmarkPack(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := packOver(numberchain.Builtin(), nil); err != nil {
			b.Fatal(err)
		}
	}
}
