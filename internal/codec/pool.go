package codec

import (
	"encoding/binary"
	"sync/atomic"
)

// A pool holds the strings and the shared values of one encoding, each once.
type pool struct {
	texts, shared shelf

	textIDs   map[string]int
	sharedIDs map[uint64]int

	allText string
	decoded []atomic.Value
}

// A shelf is a list of byte strings: their bytes in a row, and where each ends.
type shelf struct{ data, ends []byte }

const endSize = 4

func (s *shelf) len() int  { return len(s.ends) / endSize }
func (s *shelf) size() int { return len(s.data) + len(s.ends) }

// close ends the item that was appended to data, and returns its number.
func (s *shelf) close() int {
	s.ends = binary.LittleEndian.AppendUint32(s.ends, uint32(len(s.data)))
	return s.len() - 1
}

func (s *shelf) bounds(i int) (start, end int, ok bool) {
	if i < 0 || i >= s.len() {
		return 0, 0, false
	}
	if i > 0 {
		start = int(binary.LittleEndian.Uint32(s.ends[(i-1)*endSize:]))
	}
	end = int(binary.LittleEndian.Uint32(s.ends[i*endSize:]))
	return start, end, start <= end && end <= len(s.data)
}

func (c *Coder) pooled(p *pool) {
	for _, s := range []*shelf{&p.texts, &p.shared} {
		Bytes(c, &s.data)
		Bytes(c, &s.ends)
	}
}

// Text codes a string.
func Text[T ~string](c *Coder, s *T) {
	switch {
	case c.reading:
		if start, end, ok := c.texts.bounds(c.count(0, c.texts.len())); c.Require(ok) {
			*s = T(c.allText[start:end])
		}
	case c.IsHashing():
		c.count(len(*s), 0)
		c.data = append(c.data, *s...)
	default:
		id, ok := c.textIDs[string(*s)]
		if !ok {
			c.texts.data = append(c.texts.data, *s...)
			id = c.texts.close()
			c.textIDs[string(*s)] = id
		}
		c.count(id, 0)
	}
}

// Texts codes some strings.
func Texts(c *Coder, texts ...*string) {
	for _, text := range texts {
		Text(c, text)
	}
}

// Shared codes an immutable value that many refer to, and that its hash identifies among those of
// all types. It is decoded once, when visit has to set the pointer. That stays nil if the reading fails.
func Shared[T interface {
	comparable
	Hash() uint64
}](c *Coder, p *T, visit func(*Coder, *T)) {
	if c.reading {
		readShared(c, p, visit)
		return
	}
	hash := (*p).Hash()
	if c.IsHashing() {
		Digest(c, &hash)
		return
	}
	id, ok := c.sharedIDs[hash]
	if !ok {
		start := len(c.data)
		visit(c, p)
		c.shared.data, c.data = append(c.shared.data, c.data[start:]...), c.data[:start]
		id = c.shared.close()
		c.sharedIDs[hash] = id
	}
	c.count(id, 0)
}

func readShared[T comparable](c *Coder, p *T, visit func(*Coder, *T)) {
	id := c.count(0, c.readable-1)
	start, end, ok := c.shared.bounds(id)
	if !c.Require(ok) {
		return
	}
	if c.decoded[id].Load() == nil {
		rest, readable := c.data, c.readable
		c.data, c.readable = c.shared.data[start:end], id
		if visit(c, p); !c.Require(c.isDone()) {
			return
		}
		c.data, c.readable = rest, readable
		c.decoded[id].CompareAndSwap(nil, *p)
	}
	*p, ok = c.decoded[id].Load().(T)
	c.Require(ok)
}
