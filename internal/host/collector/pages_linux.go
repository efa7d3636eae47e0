package collector

import (
	"runtime"
	"syscall"
)

// UseHugePages asks for them in the part of the heap that will be used next. Where the kernel gives them only on
// request, a run after an edit otherwise spends a fifth of its time on page faults. It is for the start of a process.
func UseHugePages() {
	_ = syscall.Madvise(make([]byte, 2*headroom), syscall.MADV_HUGEPAGE) // it is only advice
	runtime.GC()
}
