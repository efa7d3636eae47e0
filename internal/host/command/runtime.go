package command

import (
	"errors"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"runtime/pprof"
	"sync/atomic"
)

// headroom is how much garbage may pile up between collections of a small heap.
const headroom = 192 << 20

// tuneCollector lets the heap grow by the headroom or by half, whichever is
// more, until stop is called. By default it doubles, which collects too often at
// the start of a short run and takes too much memory at the end of a large one.
func tuneCollector() (stop func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	var stopped atomic.Bool
	var adjust func(struct{})
	adjust = func(struct{}) {
		if stopped.Load() {
			return
		}
		// The collector scales its minimum heap by the percentage as well.
		const minimumHeap = 4 << 20
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetGCPercent(int(max(50, 100*headroom/max(live[0].Value.Uint64(), minimumHeap))))
		runtime.AddCleanup(new(*byte), adjust, struct{}{}) // runs after the next collection
	}
	adjust(struct{}{})
	return func() { stopped.Store(true) }
}

// startProfile writes a CPU profile to the file that TENANTVET_CPUPROFILE names, if any.
func startProfile() (stop func() error, err error) {
	path := os.Getenv("TENANTVET_CPUPROFILE")
	if path == "" {
		return func() error { return nil }, nil
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	if err := pprof.StartCPUProfile(file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return func() error {
		pprof.StopCPUProfile()
		return file.Close()
	}, nil
}
