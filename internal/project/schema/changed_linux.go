package schema

import (
	"io/fs"
	"syscall"
	"time"
)

// changed returns when a file or its times were last written. Unlike the
// modification time, no program can set it back.
func changed(info fs.FileInfo) (_ time.Time, known bool) {
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok {
		return time.Time{}, false
	}
	return time.Unix(stat.Ctim.Unix()), true
}
