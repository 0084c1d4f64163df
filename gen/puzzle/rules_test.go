package puzzle

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// changed returns a level's rules with some keys replaced, given as JSON.
func changed(t testing.TB, level, keys string) Rules {
	t.Helper()
	rules, ok := Level(level)
	if err := json.Unmarshal([]byte("{"+keys+"}"), &rules); err != nil || !ok {
		t.Fatalf("%s with %s: %v", level, keys, err)
	}
	return rules
}

func mustDrawer(t testing.TB, seed string, rules Rules) *DayDrawer {
	t.Helper()
	drawer, err := NewDayDrawer(seed, rules)
	if err != nil {
		t.Fatal(err)
	}
	return drawer
}

func TestLevelsPassTheTrialThatTheySkip(t *testing.T) {
	t.Parallel()
	for _, l := range levels {
		if count := l.rules.racksWithSets(trialRacks, trialRacks); count < trialRacks*9/10 {
			t.Errorf("%s: only %d racks have a set", l.name, count)
		}
	}
}

func TestRulesAreCopied(t *testing.T) {
	t.Parallel()
	date := mustParse(t, "2026-12-25")
	rules := changed(t, "easy", "")
	drawer := mustDrawer(t, "", rules)
	for _, list := range [][]int{rules.Small, rules.Large, rules.Steps} {
		clear(list)
	}
	if got, want := drawer.Draw(date), mustDrawer(t, "", changed(t, "easy", "")).Draw(date); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, ok := Level("Easy"); ok {
		t.Error("found a level by another name")
	}
}

func TestAnEmptyPileIsAnEmptyList(t *testing.T) {
	if data, err := json.Marshal(Rules{}); err != nil || strings.Contains(string(data), "null") {
		t.Errorf("got %s, %v", data, err)
	}
}

func TestRulesThatCannotBeMetNameTheKey(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ level, keys, want string }{
		{"classic", `"tiles": 7`, "tiles must be from 3 to 6, not 7"},
		{"classic", `"tiles": 4`, "steps must hold numbers from 1 to 3, not 4: 4 tiles are used up in 3 steps"},
		{"classic", `"small": [1, 2, 0]`, "small must hold numbers from 1 to 1000, not 0"},
		{"classic", `"small": [1, 2, 3, 4]`, "small has 4 tiles, but a rack may need 5"},
		{"classic", `"small": [1` + strings.Repeat(",1", 100) + `]`, "small may have up to 100 tiles, not 101"},
		{"classic", `"large": [25, 1001]`, "large must hold numbers from 1 to 1000, not 1001"},
		{"classic", `"large": [25]`, "large_count goes up to 2, but large has 1 tile:"},
		{"classic", `"large_count": [2, 1]`, "large_count must have the smaller number first, as in [1, 2]"},
		{"junior", `"large_count": [0, 5]`, "large_count goes up to 5, but a rack has only 4 tiles"},
		{"classic", `"target_range": [1, 10000]`, "target_range must hold numbers from 1 to 9999, not 10000"},
		{"classic", `"target_range": [101, 163]`, "target_range has no room for 4 targets that are more than 20 apart"},
		{"classic", `"steps": []`, "steps must have a number for each of 1 to 4 targets, but has 0"},
		{"classic", `"steps": [0]`, "steps must hold numbers from 1 to 5, not 0"},
		{"classic", `"ops": ""`, "ops must be one or more of"},
		{"classic", `"ops": "-+"`, "ops must be one or more of"},
		{"classic", `"ops": "++"`, "ops must be one or more of"},
		{"classic", `"ops": "+^"`, "ops must be one or more of"},
		{"classic", `"ceiling": 1000001`, "ceiling may be up to 1000000"},
		{"junior", `"target_range": [11, 144]`, "ceiling is 100, but must be at least the highest target, 144"},
		{"easy", `"large": [500]`, "ceiling is 250, but must be at least the largest tile, 500"},
		{"classic", `"near": [-1, 10]`, "near must hold numbers from 0 to 1000, not -1"},
	} {
		_, err := NewDayDrawer("", changed(t, c.level, c.keys))
		if _, ok := errors.AsType[*RuleError](err); !ok || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s with %s: got %v, want %s", c.level, c.keys, err, c.want)
		}
	}
}

func TestTooFewPuzzlesGetAdvice(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ level, keys, key, advice string }{
		{"classic", `"ops": "+"`, "ops", "allow more signs"},
		{"junior", `"ops": "+-"`, "ops", "allow more signs in ops, or lower the second number of near, or list fewer targets"},
		{"junior", `"ops": "-"`, "ops", "allow more signs"},
		{"junior", `"near": [3, 7]`, "near", "lower the second number"},
		{"junior", `"small": [1, 1, 1, 2, 2]`, "small", "wider mix"},
		{"junior", `"target_range": [400, 999], "ceiling": 999`, "target_range", "lower the first number"},
		{"junior", `"target_range": [1, 18]`, "target_range", "raise the second number"},
		{"easy", `"steps": [4, 4, 4, 4], "target_range": [21, 60]`, "steps", "lower the numbers"},
		{"junior", `"ops": "/", "small": [1, 1, 1, 1]`, "small", "no one change is enough"},
	} {
		_, err := NewDayDrawer("", changed(t, c.level, c.keys))
		got, ok := errors.AsType[*RuleError](err)
		if !ok || got.Key != c.key || !strings.Contains(got.Reason, c.advice) {
			t.Errorf("%s with %s: got %v, want %s and %q", c.level, c.keys, err, c.key, c.advice)
		}
	}
}

func TestAPileThatIsNeverDealtSetsNoCeiling(t *testing.T) {
	t.Parallel()
	mustDrawer(t, "", changed(t, "junior", `"large": [1000]`))
	mustDrawer(t, "", changed(t, "junior", `"small": [], "large": [2, 3, 4, 5, 6, 7, 8, 9], "large_count": [4, 4]`))
}

func TestAnyRulesAreRefusedOrDrawn(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(11, 12))
	edges := []int{math.MinInt, -1, 0, 1, 2, 3, 5, 6, 7, 100, 1000, 1001, 9999, 1_000_000, math.MaxInt}
	edge := func() int { return edges[random.IntN(len(edges))] }
	list := func() []int { return slices.Repeat([]int{edge(), 1 + random.IntN(3)}, random.IntN(4)) }
	date := mustParse(t, "2026-12-25")
	drawn, refused := 0, 0
	for range 1000 {
		r := levels[random.IntN(2)].rules.clone()
		for range 1 + random.IntN(3) {
			numbers := []*int{&r.Tiles, &r.Ceiling, &r.LargeCount[0], &r.LargeCount[1], &r.TargetRange[0], &r.TargetRange[1], &r.Near[0], &r.Near[1]}
			if random.IntN(3) > 0 {
				*numbers[random.IntN(len(numbers))] = edge()
			} else {
				*[]*[]int{&r.Small, &r.Large, &r.Steps}[random.IntN(3)] = list()
			}
		}
		drawer, err := NewDayDrawer("", r)
		if err != nil {
			refused++
			continue
		}
		drawn++
		if day := drawer.Draw(date); len(day.Rack) != r.Tiles || len(day.Targets) != len(r.Steps) {
			t.Fatalf("%+v drew %+v", r, day)
		}
	}
	if min(drawn, refused) < 50 {
		t.Errorf("%d were drawn and %d refused, which tests too little", drawn, refused)
	}
}
