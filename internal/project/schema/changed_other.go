//go:build !linux

package schema

import (
	"io/fs"
	"time"
)

func changed(fs.FileInfo) (_ time.Time, known bool) { return time.Time{}, false }
