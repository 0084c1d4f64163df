package words

import (
	"bytes"
	"compress/gzip"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

var repository = os.DirFS("../../..")

func listOf(text string) fstest.MapFS {
	return fstest.MapFS{ListFile: {Data: []byte(text)}}
}

// What the packed list holds is checked by its reader, in tests/unit/dictionary.test.js.
func TestEncodeIgnoresLineEnds(t *testing.T) {
	want, _ := Encode(listOf("crab 35\neducation 10 autoniced\n"))
	if got, err := Encode(listOf("crab 35\r\neducation 10 autoniced")); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestEncodeNamesTheLineOfAMistake(t *testing.T) {
	for text, want := range map[string]string{
		"able 10\nParis 10":      `:2: "Paris" is not four to nine letters`,
		"able 10\nable 20":       `:2: "able" is repeated or out of order`,
		"able 11":                `:1: the size of "able"`,
		"able 10 bale":           ":1: after the size",
		"education 10 autonicer": ":1: after the size",
		"able 10":                ": no word has a scramble",
	} {
		if _, err := Encode(listOf(text)); err == nil || !strings.HasPrefix(err.Error(), ListFile+want) {
			t.Errorf("%q: got %v; want %s", text, err, want)
		}
	}
}

func TestPackedListIsUpToDate(t *testing.T) {
	want, err := Encode(repository)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Pack(repository); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s does not match %s (%v); run go run ./gen/internal/words/make", PackedFile, ListFile, err)
	}
}

func TestPackNamesTheDamagedLine(t *testing.T) {
	for text, want := range map[string]string{
		"<!doctype html>":     ":1:",
		header:                ":2:",
		header + "\n2\nAbc":   ":3:",
		header + "\n2\nA c\n": ":3:",
	} {
		_, err := Pack(fstest.MapFS{PackedFile: {Data: []byte(text)}})
		if err == nil || !strings.HasPrefix(err.Error(), PackedFile+want) {
			t.Errorf("%q: got %v; want line %s", text, err, want)
		}
	}
}

func TestPackedListFitsItsBudget(t *testing.T) {
	packed, err := Pack(repository)
	if err != nil {
		t.Fatal(err)
	}
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	if _, err := w.Write(packed); err != nil || w.Close() != nil {
		t.Fatal("cannot gzip the list:", err)
	}
	t.Logf("%d bytes, %d gzipped", len(packed), zipped.Len())
	if zipped.Len() > 200_000 {
		t.Error("the list is over 200,000 bytes gzipped")
	}
}

func BenchmarkPack(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Pack(repository); err != nil {
			b.Fatal(err)
		}
	}
}
