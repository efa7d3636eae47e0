package cache

import (
	"crypto/sha256"
	"errors"
	"io"
	"os"
	"regexp"
)

// headSize is how far into a binary the linker puts its build ID, in every format.
const headSize = 32 << 10

// ExecutableID identifies the running binary by its content, so that a
// reinstalled tool keeps its cache.
func ExecutableID() (id string, err error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	return contentID(file)
}

// contentID returns the Go build ID, which holds a hash of the binary, or else
// hashes the whole binary.
func contentID(binary io.Reader) (string, error) {
	head, err := io.ReadAll(io.LimitReader(binary, headSize))
	if err != nil {
		return "", err
	}
	if id := regexp.MustCompile(`(?:[\w-]{20}/){3}[\w-]{20}`).Find(head); id != nil {
		return string(id), nil
	}
	hash := sha256.New()
	hash.Write(head)
	if _, err := io.Copy(hash, binary); err != nil {
		return "", err
	}
	return string(hash.Sum(nil)), nil
}
