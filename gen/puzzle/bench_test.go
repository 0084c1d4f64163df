package puzzle

import (
	"fmt"
	"runtime"
	"testing"
	"time"
)

// BenchmarkDraw draws a site's puzzles from cold, with their ways, and reports
// the heap that the Drawer holds at the end.
func BenchmarkDraw(b *testing.B) {
	first := DateOf(time.Date(2023, 8, 9, 0, 0, 0, 0, time.UTC))
	for _, days := range []int{1, 2000, 20000} {
		b.Run(fmt.Sprint(days), func(b *testing.B) {
			var drawer *Drawer
			for b.Loop() {
				drawer = NewDrawer("number-chain")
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
