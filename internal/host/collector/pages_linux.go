package collector

import (
	"runtime"
	"sync"
	"syscall"
)

// UseHugePages asks for them in the part of the heap that will be used next. Where the kernel gives them only on
// request, a run after an edit otherwise spends a fifth of its time on page faults. Only the first call does anything.
func UseHugePages() {
	advised.Do(func() {
		_ = syscall.Madvise(make([]byte, firstHeadroom), syscall.MADV_HUGEPAGE) // it is only advice
		runtime.GC()
	})
}

var advised sync.Once
