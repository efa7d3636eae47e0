package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/gob"
	"encoding/hex"
)

// Key returns a digest of a list of strings.
func Key(parts ...string) string {
	var text []byte
	for _, part := range parts {
		text = append(binary.AppendUvarint(text, uint64(len(part))), part...)
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}

// GetValue decodes into a pointer what PutValue stored, and reports whether it could.
func (c *Cache) GetValue(key string, pointer any) bool {
	data, ok := c.Get(key)
	return ok && gob.NewDecoder(bytes.NewReader(data)).Decode(pointer) == nil
}

// PutValue stores the exported fields of a value, if it can.
func (c *Cache) PutValue(key string, value any) {
	var data bytes.Buffer
	if c != nil && gob.NewEncoder(&data).Encode(value) == nil {
		c.Put(key, data.Bytes())
	}
}
