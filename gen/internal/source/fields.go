package source

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Fields maps each key that a table may hold to the function that takes its value.
type Fields map[string]func(value any) error

// Take passes an entry's value to its field.
func (f Fields) Take(entry Entry) error {
	field, known := f[entry.Key]
	if !known {
		return Unknown("key", entry.Key, slices.Sorted(maps.Keys(f)))
	}
	if err := field(entry.Value); err != nil {
		return fmt.Errorf("%s: %w", entry.Key, err)
	}
	return nil
}

// A Decoder converts a value from a file, or says what the value should have been.
type Decoder[T any] func(value any) (T, error)

// Into makes a field that decodes its value and stores it.
func Into[T any](target *T, decode Decoder[T]) func(any) error {
	return func(value any) (err error) {
		*target, err = decode(value)
		return err
	}
}

func as[T any](value any, expected string) (T, error) {
	typed, ok := value.(T)
	if !ok {
		return typed, errors.New("must be " + expected)
	}
	return typed, nil
}

// Text decodes a string.
func Text(value any) (string, error) { return as[string](value, "text, in double quotes") }

// Bool decodes true or false.
func Bool(value any) (bool, error) { return as[bool](value, "true or false, without quotes") }

// Int decodes a whole number that fits an int on every platform.
func Int(value any) (int, error) {
	number, ok := value.(int64)
	if !ok || number != int64(int32(number)) {
		return 0, errors.New("must be a whole number, with no quotes")
	}
	return int(number), nil
}

// Subtable decodes a table within another.
func Subtable(value any) (Table, error) {
	return as[Table](value, "a heading in square brackets, with its keys on the lines below")
}

// List makes a decoder of lists. Its error says that the value must be what is expected.
func List[T any](decodeItem Decoder[T], expected string) Decoder[[]T] {
	return func(value any) ([]T, error) {
		items, err := as[[]any](value, expected)
		list := make([]T, len(items))
		for i, item := range items {
			if list[i], err = decodeItem(item); err != nil {
				return nil, errors.New("must be " + expected)
			}
		}
		return list, err
	}
}
