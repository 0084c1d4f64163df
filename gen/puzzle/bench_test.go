package puzzle

import (
	"fmt"
	"runtime"
	"testing"
	"time"
)

// BenchmarkDraw draws a site's puzzles from cold, with their ways, and reports
// the heap that the drawer holds at the end.
func BenchmarkDraw(b *testing.B) {
	first := DateOf(time.Date(2023, 8, 9, 0, 0, 0, 0, time.UTC))
	for _, level := range levels {
		for _, days := range []int{1, 2000, 20000} {
			b.Run(fmt.Sprintf("%s/%d", level.name, days), func(b *testing.B) {
				var drawer *DayDrawer
				for b.Loop() {
					drawer = newDayDrawer("number-chain", level.rules)
					for day := range days {
						drawer.Draw(first.AddDays(day))
					}
				}
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				runtime.KeepAlive(drawer)
				b.ReportMetric(float64(memory.HeapAlloc)/1e6, "heap-MB")
			})
		}
	}
}
