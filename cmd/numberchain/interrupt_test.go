package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestCtrlCPrintsTheBestSoFar(t *testing.T) {
	t.Parallel()
	// Even tiles cannot add up to an odd target, so this search would go on until its time ran out.
	arguments := "solve -2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 --target 301 --ops +- --method recursive --timeout 2m"
	search := exec.CommandContext(t.Context(), "numberchain", strings.Fields(arguments)...)
	var answer strings.Builder
	search.Stdout = &answer
	pipe, err := search.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := search.Start(); err != nil {
		t.Fatal(err)
	}

	// The note on the negative tile shows that the program is listening for Ctrl-C.
	notes := bufio.NewReader(pipe)
	if note, _ := notes.ReadString('\n'); !strings.Contains(note, "counts as 2") {
		t.Fatalf("the first note is %q", note)
	}
	if err := search.Process.Signal(os.Interrupt); err != nil {
		t.Skip(err) // Windows cannot send it.
	}
	lastNote, _ := io.ReadAll(notes)
	if err := search.Wait(); err != nil || !strings.HasPrefix(string(lastNote), "Stopped") {
		t.Errorf("ended with %v and the note %q", err, lastNote)
	}
	if !strings.Contains(answer.String(), "The closest found is") {
		t.Errorf("printed %q", answer.String())
	}
}
