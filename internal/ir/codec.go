package ir

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"sync/atomic"
)

// A coder writes or reads the binary form of ir. One method describes both
// directions for each type, so that they cannot drift apart.
type coder struct {
	*pool
	reading bool
	data    []byte
	failed  bool
	scratch []byte
}

var errCorrupt = errors.New("ir: corrupt encoding")

func encode(visit func(*coder)) []byte {
	c := &coder{pool: &pool{textIDs: map[string]int{}}}
	visit(c)
	const sizes = 4 * binary.MaxVarintLen64
	whole := coder{data: make([]byte, 0, sizes+len(c.texts.data)+len(c.texts.ends)+len(c.terms.data)+len(c.terms.ends)+len(c.data))}
	whole.pooled(c.pool)
	return append(whole.data, c.data...)
}

// hashOf identifies what encode would write. With no pool, a coder writes the hashes of strings and terms.
func hashOf(visit func(*coder)) uint64 {
	var c coder
	visit(&c)
	sum := sha256.Sum256(c.data)
	return binary.LittleEndian.Uint64(sum[:])
}

// decode keeps data, which must not be changed afterwards.
func decode(data []byte, visit func(*coder)) error {
	c := &coder{pool: new(pool), reading: true, data: data}
	c.pooled(c.pool)
	c.allText, c.decoded = string(c.texts.data), make([]atomic.Pointer[Term], c.terms.len())
	if visit(c); !c.isDone() {
		return errCorrupt
	}
	return nil
}

func (c *coder) isDone() bool { return !c.failed && len(c.data) == 0 }

// require ends the reading unless something holds, and reports whether it goes on.
func (c *coder) require(ok bool) bool {
	if !ok {
		c.failed, c.data = true, nil
	}
	return !c.failed
}

type integer interface {
	~int | ~int32 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

func number[T integer](c *coder, n *T) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*n))
		return
	}
	if value, size := binary.Varint(c.data); c.require(size > 0) {
		*n, c.data = T(value), c.data[size:]
	}
}

// count codes a length or an index that must not exceed limit when read.
func (c *coder) count(n, limit int) int {
	if number(c, &n); c.reading && !c.require(0 <= n && n <= limit) {
		return 0
	}
	return n
}

func (c *coder) flag(b *bool) {
	n := 0
	if *b {
		n = 1
	}
	if n = c.count(n, 1); c.reading {
		*b = n == 1
	}
}

func (c *coder) bytes(b *[]byte) {
	switch n := c.count(len(*b), len(c.data)); {
	case !c.reading:
		c.data = append(c.data, *b...)
	case c.require(n <= len(c.data)):
		*b, c.data = c.data[:n:n], c.data[n:]
	}
}

func each[T any](c *coder, list *[]T, visit func(*coder, *T)) {
	if n := c.count(len(*list), len(c.data)); c.reading && n > 0 {
		*list = make([]T, n)
	}
	for i := range *list {
		visit(c, &(*list)[i])
	}
}

func optional[T any](c *coder, p **T, visit func(*coder, *T)) {
	present := *p != nil
	if c.flag(&present); !present {
		return
	}
	if c.reading {
		*p = new(T)
	}
	visit(c, *p)
}

// optionalTerm codes a term that may be nil.
func (c *coder) optionalTerm(t **Term) {
	present := *t != nil
	if c.flag(&present); present {
		c.term(t)
	}
}
