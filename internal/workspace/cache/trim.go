package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

const (
	trimInterval = time.Hour
	maxAge       = 5 * 24 * time.Hour
	maxSize      = 1 << 30
)

// Trim removes the entries that were not used for five days, and then the least
// recently used ones until one gigabyte is left. It does so at most once an hour.
func (c *Cache) Trim() {
	if c == nil {
		return
	}
	now := time.Now()
	marker := filepath.Join(c.dir, "trimmed")
	if info, err := os.Stat(marker); err == nil && now.Sub(info.ModTime()).Abs() < trimInterval {
		return
	}
	if os.WriteFile(marker, []byte(now.Format(time.RFC3339)), 0o666) == nil {
		c.trim(now.Add(-maxAge), maxSize)
	}
}

func (c *Cache) trim(oldest time.Time, limit int64) {
	type entry struct {
		path string
		fs.FileInfo
	}
	ours := regexp.MustCompile(`^([0-9a-f]{40}|tmp-\d+)$`)
	var entries []entry
	paths, _ := fs.Glob(os.DirFS(c.dir), "[0-9a-f]/*") // the pattern is valid
	for _, path := range paths {
		path = filepath.Join(c.dir, path)
		if info, err := os.Lstat(path); err == nil && ours.MatchString(info.Name()) {
			entries = append(entries, entry{path, info})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return b.ModTime().Compare(a.ModTime()) })
	var size int64
	for _, e := range entries {
		size += e.Size()
		if size > limit || e.ModTime().Before(oldest) {
			_ = os.Remove(e.path) // another run may have removed it
		}
	}
}
