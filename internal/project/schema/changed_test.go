package schema

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestStampOfASettledGoFileFollowsEdits(t *testing.T) {
	t.Parallel()
	dir, old := t.TempDir(), time.Now().Add(-time.Hour)
	path := filepath.Join(dir, "model.go")
	stampOf := func(text string) string {
		write(t, dir, "model.go", text)
		must(t, os.Chtimes(path, old, old))
		time.Sleep(coarsestTick + 100*time.Millisecond)
		return stat(path, "model.go", "m").stamp
	}
	if stampOf("package a") == stampOf("package b") {
		t.Error("an edit that keeps the size and the time keeps the stamp")
	}
}
