package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"numberchain/gen/internal/source"
	"numberchain/gen/puzzle"
	"numberchain/internal/signs"
)

const defaultLevel = "classic"

// RuleChanges are an owner's changes to a level's [puzzle.Rules]. A nil field changes nothing.
type RuleChanges struct {
	Tiles       *int    `json:"tiles,omitzero"`
	Small       []int   `json:"small,omitzero"`
	Large       []int   `json:"large,omitzero"`
	LargeCount  *[2]int `json:"large_count,omitzero"`
	TargetRange *[2]int `json:"target_range,omitzero"`
	Steps       []int   `json:"steps,omitzero"`
	Ops         *string `json:"ops,omitzero"`
	Ceiling     *int    `json:"ceiling,omitzero"`
	Near        *[2]int `json:"near,omitzero"`
	Table       *int    `json:"table,omitzero"`

	table source.Table // where they were read, for errors
}

// declarations gives each key its field, and the rule that the field changes.
func (c *RuleChanges) declarations(rules *puzzle.Rules) map[string]rule {
	return map[string]rule{
		"tiles":        declareRule(&c.Tiles, &rules.Tiles, source.Int),
		"small":        declareListRule(&c.Small, &rules.Small),
		"large":        declareListRule(&c.Large, &rules.Large),
		"large_count":  declareRule(&c.LargeCount, &rules.LargeCount, decodePair),
		"target_range": declareRule(&c.TargetRange, &rules.TargetRange, decodePair),
		"steps":        declareListRule(&c.Steps, &rules.Steps),
		"ops":          declareRule(&c.Ops, &rules.Ops, decodeSigns),
		"ceiling":      declareRule(&c.Ceiling, &rules.Ceiling, source.Int),
		"near":         declareRule(&c.Near, &rules.Near, decodePair),
		"table":        declareRule(&c.Table, &rules.Table, source.Int),
	}
}

type rule struct {
	read  func(value any) error
	apply func()
}

func declareRule[T any](change **T, target *T, decode source.Decoder[T]) rule {
	return rule{
		read: func(value any) error {
			*change = new(T)
			return source.Into(*change, decode)(value)
		},
		apply: func() {
			if *change != nil {
				*target = **change
			}
		},
	}
}

func declareListRule(change, target *[]int) rule {
	return rule{
		read: source.Into(change, decodeNumbers),
		apply: func() {
			if *change != nil {
				*target = slices.Clone(*change)
			}
		},
	}
}

func (c *RuleChanges) fields() source.Fields {
	fields := source.Fields{}
	for key, rule := range c.declarations(new(puzzle.Rules)) {
		fields[key] = rule.read
	}
	return fields
}

func decodeRules(value any) (changes RuleChanges, err error) {
	if changes.table, err = source.Subtable(value); err != nil {
		return changes, err
	}
	err = readSubtable(changes.table, changes.fields())
	return changes, err
}

var decodeNumbers = source.List(source.Int, "a list of whole numbers in square brackets, such as [1, 2]")

func decodePair(value any) ([2]int, error) {
	pair, err := decodeNumbers(value)
	if err != nil || len(pair) != 2 {
		return [2]int{}, errors.New("must be two whole numbers in square brackets, the smaller first, such as [1, 2]")
	}
	return [2]int(pair), nil
}

// decodeSigns takes signs as people write them, in a text or a list, and returns them in their usual order.
func decodeSigns(value any) (string, error) {
	written := fmt.Sprint(value)
	if _, isList := value.([]any); isList {
		written = strings.Trim(written, "[]")
	}
	typed, unknown := signs.Read(written)
	if unknown != "" {
		return "", fmt.Errorf(`"%s" is not a sign; choose from + - * /, as in "+-*"`, unknown)
	}
	return typed, nil
}

// ParseLevel checks the name of a level, and returns it in lower case.
func ParseLevel(text string) (string, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if _, ok := puzzle.Level(name); !ok {
		return "", source.Unknown("level", text, puzzle.Levels())
	}
	return name, nil
}
