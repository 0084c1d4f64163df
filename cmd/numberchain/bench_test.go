package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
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
