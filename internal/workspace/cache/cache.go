// Package cache keeps the results of earlier runs on disk.
//
// An entry is one file, named by a hash of its key and of the running binary,
// so that no format needs a version. It is written under a temporary name and
// then renamed, and it starts with a checksum. Hence runs may share a directory
// without locks, and an entry that is torn or corrupt is merely a miss. No
// operation fails: a cache that cannot be used is an empty one.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

const (
	// entriesDir sets our files apart from whatever else TENANTVET_CACHE holds.
	entriesDir = "entries"
	// touchInterval bounds how often a read records the use of an entry.
	touchInterval = time.Hour
	checksumSize  = 4
)

// A Cache maps keys to bytes. It is safe for concurrent use, and a nil Cache
// holds nothing.
type Cache struct {
	dir  string
	salt string
}

// Open returns the cache in the directory that TENANTVET_CACHE names, or else
// in the user's cache directory. It returns nil if TENANTVET_CACHE is "off" or
// there is no such directory.
func Open() *Cache {
	dir := os.Getenv("TENANTVET_CACHE")
	switch dir {
	case "off":
		return nil
	case "":
		base, err := os.UserCacheDir()
		if err != nil {
			return nil
		}
		dir = filepath.Join(base, "tenantvet")
	}
	return OpenDir(dir)
}

// OpenDir returns the cache in a directory, which is created when first written to.
func OpenDir(dir string) *Cache {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil
	}
	salt, err := ExecutableID()
	if err != nil {
		return nil
	}
	return &Cache{dir: filepath.Join(dir, entriesDir), salt: salt}
}

// Get returns what was put under a key.
func (c *Cache) Get(key string) ([]byte, bool) {
	if c == nil {
		return nil, false
	}
	path := c.path(key)
	entry, modified, err := readFile(path)
	if err != nil || len(entry) < checksumSize {
		return nil, false
	}
	data := entry[checksumSize:]
	if !bytes.Equal(entry[:checksumSize], checksum(key, data)) {
		return nil, false
	}
	if now := time.Now(); now.Sub(modified) > touchInterval {
		_ = os.Chtimes(path, now, now) // at worst the entry is trimmed early
	}
	return data, true
}

// Put stores data under a key, if it can.
func (c *Cache) Put(key string, data []byte) {
	if c == nil {
		return
	}
	path := c.path(key)
	file, err := createBeside(path)
	if err != nil {
		return
	}
	_, err = file.Write(append(checksum(key, data), data...))
	if errors.Join(err, file.Close()) != nil || os.Rename(file.Name(), path) != nil {
		_ = os.Remove(file.Name()) // or else Trim removes it
	}
}

// CanPut reports whether Put is able to store data under a key.
func (c *Cache) CanPut(key string) bool {
	if c == nil {
		return false
	}
	file, err := createBeside(c.path(key))
	return err == nil && errors.Join(file.Close(), os.Remove(file.Name())) == nil
}

func (c *Cache) path(key string) string {
	sum := sha256.Sum256([]byte(c.salt + "\x00" + key))
	name := hex.EncodeToString(sum[:20])
	return filepath.Join(c.dir, name[:1], name)
}

// checksum covers the key too, so that an entry is valid under one name only.
func checksum(key string, data []byte) []byte {
	sum := crc32.Update(crc32.ChecksumIEEE([]byte(key)), crc32.IEEETable, data)
	return binary.BigEndian.AppendUint32(nil, ^sum)
}

func createBeside(path string) (*os.File, error) {
	dir := filepath.Dir(path)
	file, err := os.CreateTemp(dir, "tmp-")
	if errors.Is(err, fs.ErrNotExist) && os.MkdirAll(dir, 0o777) == nil {
		return os.CreateTemp(dir, "tmp-")
	}
	return file, err
}

func readFile(path string) (data []byte, modified time.Time, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, modified, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return nil, modified, err
	}
	data = make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, info.ModTime(), err
}
