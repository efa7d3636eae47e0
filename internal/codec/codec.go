// Package codec is the binary form of what the cache keeps of the analysis.
//
// One function describes a type for writing, reading and hashing, so that the three
// cannot drift apart. Strings and shared values are stored once, and the rest refers
// to them by number, so any piece can be decoded without those before it.
package codec

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"sync/atomic"
)

// A Coder writes, reads or hashes values.
type Coder struct {
	// pool is nil while hashing.
	*pool
	reading bool
	data    []byte
	failed  bool
	// readable counts the shared values that may be referred to, which rules out cycles.
	readable int
}

// ErrCorrupt is the error for bytes that Encode did not make.
var ErrCorrupt = errors.New("corrupt encoding")

// Encode returns the bytes of all that is visited.
func Encode(visit func(*Coder)) []byte {
	c := &Coder{pool: &pool{textIDs: map[string]int{}, sharedIDs: map[uint64]int{}}}
	visit(c)
	const sizes = 4 * binary.MaxVarintLen64
	whole := Coder{data: make([]byte, 0, sizes+c.texts.size()+c.shared.size()+len(c.data))}
	whole.pooled(c.pool)
	return append(whole.data, c.data...)
}

// Hash identifies what Encode would write.
func Hash(visit func(*Coder)) uint64 {
	const usual = 256
	c := Coder{data: make([]byte, 0, usual)}
	visit(&c)
	sum := sha256.Sum256(c.data)
	return binary.LittleEndian.Uint64(sum[:])
}

// Decode fills all that is visited. It keeps data, which must not be changed afterwards.
func Decode(data []byte, visit func(*Coder)) error {
	c := &Coder{pool: new(pool), reading: true, data: data}
	c.pooled(c.pool)
	c.allText, c.decoded, c.readable = string(c.texts.data), make([]atomic.Value, c.shared.len()), c.shared.len()
	if visit(c); !c.isDone() {
		return ErrCorrupt
	}
	return nil
}

// IsReading reports whether the values are to be filled.
func (c *Coder) IsReading() bool { return c.reading }

// IsHashing reports whether what is written is only hashed.
func (c *Coder) IsHashing() bool { return c.pool == nil }

func (c *Coder) isDone() bool { return !c.failed && len(c.data) == 0 }

// Require ends the reading unless something holds, and reports whether it goes on.
func (c *Coder) Require(ok bool) bool {
	if !ok {
		c.failed, c.data = true, nil
	}
	return !c.failed
}

// Integer is the types that Number codes.
type Integer interface {
	~int | ~int32 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Number codes an integer, the shorter the smaller it is.
func Number[T Integer](c *Coder, n *T) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*n))
		return
	}
	if value, size := binary.Varint(c.data); c.Require(size > 0) {
		*n, c.data = T(value), c.data[size:]
	}
}

// Digest codes a hash.
func Digest[T ~uint64](c *Coder, hash *T) {
	const size = 8
	if !c.reading {
		c.data = binary.LittleEndian.AppendUint64(c.data, uint64(*hash))
	} else if c.Require(len(c.data) >= size) {
		*hash, c.data = T(binary.LittleEndian.Uint64(c.data)), c.data[size:]
	}
}

// count codes a length or an index that must not exceed limit when read.
func (c *Coder) count(n, limit int) int {
	if Number(c, &n); c.reading && !c.Require(0 <= n && n <= limit) {
		return 0
	}
	return n
}

// Flags codes some booleans.
func Flags(c *Coder, flags ...*bool) {
	bits := 0
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	if bits = c.count(bits, 1<<len(flags)-1); c.reading {
		for i, flag := range flags {
			*flag = bits&(1<<i) != 0
		}
	}
}

// Bytes codes bytes. Those that are read are not copied.
func Bytes(c *Coder, b *[]byte) {
	switch n := c.count(len(*b), len(c.data)); {
	case !c.reading:
		c.data = append(c.data, *b...)
	case c.Require(n <= len(c.data)):
		*b, c.data = c.data[:n:n], c.data[n:]
	}
}

// Each codes a list. An empty one is read as nil.
func Each[T any](c *Coder, list *[]T, visit func(*Coder, *T)) {
	if n := c.count(len(*list), len(c.data)); c.reading && n > 0 {
		*list = make([]T, n)
	}
	for i := range *list {
		visit(c, &(*list)[i])
	}
}

// IsPresent codes whether a pointer is set, and reports that.
func IsPresent[T any](c *Coder, p *T) bool {
	present := p != nil
	Flags(c, &present)
	return present
}

// Optional codes what a pointer, which may be nil, points to.
func Optional[T any](c *Coder, p **T, visit func(*Coder, *T)) {
	if !IsPresent(c, *p) {
		return
	}
	if c.reading {
		*p = new(T)
	}
	visit(c, *p)
}

// Map codes a map, in the order of its keys. An empty one is read as nil.
func Map[K cmp.Ordered, V any](c *Coder, m *map[K]V, key func(*Coder, *K), value func(*Coder, *V)) {
	keys := slices.Sorted(maps.Keys(*m))
	if Each(c, &keys, key); c.reading && len(keys) > 0 {
		*m = make(map[K]V, len(keys))
	}
	for _, k := range keys {
		v := (*m)[k]
		if value(c, &v); c.reading {
			(*m)[k] = v
		}
	}
}
