package cache

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEntriesOutliveTheCacheValue(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	OpenDir(dir).Put("a", []byte("one"))
	OpenDir(dir).Put("empty", nil)
	c := OpenDir(dir)
	if got, ok := c.Get("a"); !ok || string(got) != "one" {
		t.Errorf("Get(a) = %q, %v", got, ok)
	}
	if got, ok := c.Get("empty"); !ok || len(got) != 0 {
		t.Errorf("Get(empty) = %q, %v", got, ok)
	}
	if _, ok := c.Get("b"); ok {
		t.Error("found an entry that was never put")
	}
	c.salt = "another binary"
	if _, ok := c.Get("a"); ok {
		t.Error("found the entry of another binary")
	}
}

func TestEveryDamageIsAMiss(t *testing.T) {
	c := OpenDir(t.TempDir())
	c.Put("other", []byte("other content"))
	c.Put("key", []byte("some content"))
	sound, err := os.ReadFile(c.path("key"))
	must(t, err)
	foreign, err := os.ReadFile(c.path("other"))
	must(t, err)
	damaged := [][]byte{foreign, make([]byte, len(sound)), append(bytes.Clone(sound), 0)}
	for i := range sound {
		flipped := bytes.Clone(sound)
		flipped[i] ^= 1
		damaged = append(damaged, sound[:i], flipped)
	}
	for _, entry := range damaged {
		must(t, os.WriteFile(c.path("key"), entry, 0o666))
		if got, ok := c.Get("key"); ok {
			t.Errorf("the entry %q was read as %q", entry, got)
		}
	}
	c.Put("key", []byte("mended"))
	if got, _ := c.Get("key"); string(got) != "mended" {
		t.Errorf("after a new Put, Get = %q", got)
	}
}

func TestConcurrentWritersLeaveWholeEntries(t *testing.T) {
	dir := t.TempDir()
	var group sync.WaitGroup
	for writer := range byte(4) {
		group.Go(func() {
			c := OpenDir(dir)
			for range 20 {
				c.Put("key", bytes.Repeat([]byte{writer}, 1<<16))
				if got, ok := c.Get("key"); !ok || bytes.Count(got, got[:1]) != 1<<16 {
					t.Errorf("read a torn entry of %d bytes", len(got))
				}
			}
		})
	}
	group.Wait()
}

func TestUnusableCacheIsEmpty(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o666))
	for _, setting := range []string{"off", filepath.Join(file, "below")} {
		t.Setenv("TENANTVET_CACHE", setting)
		c := Open()
		c.PutValue("key", 1)
		c.Trim()
		if c.GetValue("key", new(int)) {
			t.Errorf("TENANTVET_CACHE=%s kept an entry", setting)
		}
	}
}

func TestTrim(t *testing.T) {
	c := OpenDir(t.TempDir())
	age := func(path string, age time.Duration) {
		then := time.Now().Add(-age)
		must(t, os.Chtimes(path, then, then))
	}
	for _, key := range []string{"stale", "used", "older", "newer"} {
		c.Put(key, make([]byte, 100))
	}
	abandoned := filepath.Join(filepath.Dir(c.path("stale")), "tmp-1")
	foreign := filepath.Join(filepath.Dir(c.path("stale")), "notes.txt")
	must(t, os.WriteFile(abandoned, nil, 0o666))
	must(t, os.WriteFile(foreign, nil, 0o666))
	for _, path := range []string{c.path("stale"), c.path("used"), abandoned, foreign} {
		age(path, 2*maxAge)
	}
	age(c.path("older"), 3*time.Hour)
	age(c.path("newer"), 2*time.Hour)
	c.Get("used")

	left := func() string {
		var names []string
		for i, path := range []string{c.path("stale"), c.path("used"), c.path("older"), c.path("newer"), abandoned, foreign} {
			if _, err := os.Stat(path); err == nil {
				names = append(names, strings.Fields("stale used older newer abandoned foreign")[i])
			}
		}
		return fmt.Sprint(names)
	}
	c.Trim()
	if got, want := left(), "[used older newer foreign]"; got != want {
		t.Errorf("trimming by age left %s, want %s", got, want)
	}
	c.trim(time.Time{}, 250)
	if got, want := left(), "[used newer foreign]"; got != want {
		t.Errorf("trimming by size left %s, want %s", got, want)
	}
}

func TestKeyKeepsPartsApart(t *testing.T) {
	if Key("ab", "c") == Key("a", "bc") || Key("a", "") == Key("a") {
		t.Error("different lists have one key")
	}
}

func TestBinariesWithoutBuildIDDifferByContent(t *testing.T) {
	head := strings.Repeat("\x00", headSize)
	one, err := contentID(strings.NewReader(head + "one"))
	must(t, err)
	two, err := contentID(strings.NewReader(head + "two"))
	must(t, err)
	if one == two {
		t.Error("two binaries have one identity")
	}
}
