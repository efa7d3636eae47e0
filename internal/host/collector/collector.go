// Package collector tunes the garbage collector for a short run.
package collector

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// headroom is how much garbage may pile up between collections of a small heap.
// The first gets more, so that a run after an edit as a rule needs none.
const (
	headroom      = 192 << 20
	firstHeadroom = 2 * headroom
)

// Tune lets the heap grow by the headroom or by half, whichever is more, until
// restore is called. By default it doubles, which collects too often at the
// start of a short run and takes too much memory at the end of a large one.
func Tune() (restore func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	var (
		mu       sync.Mutex
		restored bool
		adjust   func(struct{})
	)
	adjust = func(struct{}) {
		mu.Lock()
		defer mu.Unlock()
		if !restored {
			debug.SetGCPercent(percent())
			runtime.AddCleanup(new(*byte), adjust, struct{}{}) // runs after the next collection
		}
	}
	before := debug.SetGCPercent(percent())
	adjust(struct{}{})
	return func() {
		mu.Lock()
		defer mu.Unlock()
		restored = true
		debug.SetGCPercent(before)
	}
}

func percent() int {
	// The collector scales its minimum heap by the percentage as well.
	const minimumHeap = 4 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	if live[0].Value.Uint64() <= minimumHeap {
		return 100 * firstHeadroom / minimumHeap
	}
	return int(max(50, 100*headroom/live[0].Value.Uint64()))
}
