package gen

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
	"numberchain/internal/signs"
)

// read takes the table [rules] of a settings file.
func (r *RuleChanges) read(table any, text []byte) error {
	values, ok := table.(map[string]any)
	// A setting of the same name may stand above the heading, so those lines are blanked.
	if heading := source.KeyLines(text)["rules"]; heading > 0 {
		text = slices.Concat(bytes.Repeat([]byte("\n"), heading-1), bytes.SplitN(text, []byte("\n"), heading)[heading-1])
	}
	r.lines = source.KeyLines(text)
	if !ok {
		return source.Errorf(site.SettingsFile, r.lines["rules"], "rules: must be a heading, [rules], with its keys on the lines below")
	}
	for _, entry := range source.InOrder(text, values) {
		if err := r.fields().Take(entry); err != nil {
			if _, isSetting := new(Config).fields(nil)[entry.Key]; isSetting {
				err = fmt.Errorf("%s is not a rule; move it above the line [rules]", entry.Key)
			}
			return source.Errorf(site.SettingsFile, entry.Line, "[rules] %w", err)
		}
	}
	return nil
}

func (r *RuleChanges) fields() source.Fields {
	return source.Fields{
		"tiles":        numberInto(&r.Tiles),
		"ceiling":      numberInto(&r.Ceiling),
		"small":        listInto(&r.Small),
		"large":        listInto(&r.Large),
		"steps":        listInto(&r.Steps),
		"large_count":  pairInto(&r.LargeCount),
		"target_range": pairInto(&r.TargetRange),
		"near":         pairInto(&r.Near),
		"ops": func(value any) error {
			ops, err := readSigns(value)
			r.Ops = &ops
			return err
		},
	}
}

func wholeNumber(value any) (int, bool) {
	number, ok := value.(int64)
	return int(number), ok && number == int64(int32(number))
}

func numberInto(target **int) func(any) error {
	return func(value any) error {
		number, ok := wholeNumber(value)
		if !ok {
			return errors.New("must be a whole number, with no quotes")
		}
		*target = &number
		return nil
	}
}

func listInto(target *[]int) func(any) error {
	return func(value any) error {
		items, ok := value.([]any)
		*target = make([]int, len(items))
		for i := 0; ok && i < len(items); i++ {
			(*target)[i], ok = wholeNumber(items[i])
		}
		if !ok {
			return errors.New("must be a list of whole numbers in square brackets, such as [1, 2]")
		}
		return nil
	}
}

func pairInto(target **[2]int) func(any) error {
	return func(value any) error {
		var pair []int
		if err := listInto(&pair)(value); err != nil || len(pair) != 2 {
			return errors.New("must be two whole numbers in square brackets, the smaller first, such as [1, 2]")
		}
		*target = (*[2]int)(pair)
		return nil
	}
}

// readSigns takes signs as people write them, in a text or a list, and returns them in their usual order.
func readSigns(value any) (string, error) {
	written := fmt.Sprint(value)
	if _, isList := value.([]any); isList {
		written = strings.Trim(written, "[]")
	}
	typed, stray := signs.Read(written)
	if stray != "" {
		return "", fmt.Errorf(`"%s" is not a sign; choose from + - * /, as in "+-*"`, stray)
	}
	return typed, nil
}
