package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkBuild writes sites of two sizes into empty folders. The time a page should not grow with the site.
func BenchmarkBuild(b *testing.B) {
	for _, pages := range []int{2000, 20_000} {
		b.Run(fmt.Sprint(pages), func(b *testing.B) {
			for b.Loop() {
				dir := b.TempDir()
				args := []string{"build", "--quiet", "--dir", dir, "--today", "2023-08-09", "--horizon", fmt.Sprint(pages-1, "d")}
				if err := run(args); err != nil {
					b.Fatal(err)
				}
				if days, _ := os.ReadDir(filepath.Join(dir, "public", "puzzle")); len(days) != pages {
					b.Fatalf("built %d pages", len(days))
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*pages), "µs/page")
		})
	}
}

// BenchmarkGrowth builds one site of 2,000 days as it grows. Compare the rows, which should follow the number of pages.
func BenchmarkGrowth(b *testing.B) {
	var entries strings.Builder
	for i := range 100 {
		from := time.Date(2024, 1, 1+7*i, 0, 0, 0, 0, time.UTC)
		fmt.Fprintf(&entries, "[[schedule]]\nfrom = %s\nuntil = %s\ntarget_range = [%d, 999]\n",
			from.Format(time.DateOnly), from.AddDate(0, 0, 6).Format(time.DateOnly), 102+i)
	}
	for _, site := range []struct{ name, settings string }{
		{"plain", ""},
		{"two games in two languages", "[games.more]\n[languages.fr]\n"},
		{"100 sets of rules", entries.String()},
	} {
		b.Run(site.name, func(b *testing.B) {
			for b.Loop() {
				dir := b.TempDir()
				if err := createFile(filepath.Join(dir, "content", "site.toml"), []byte(site.settings)); err != nil {
					b.Fatal(err)
				}
				if err := run([]string{"build", "--quiet", "--dir", dir, "--today", "2026-12-25"}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
