package ir

import (
	"encoding/binary"
	"sync"
	"sync/atomic"
)

// A pool holds the strings and terms of one encoding, each once. The rest refers to
// them by number, so any piece can be decoded without those before it.
type pool struct {
	texts, terms shelf

	textIDs map[string]int
	termIDs table[int]

	allText string
	decoded []atomic.Pointer[Term]
}

// A shelf is a list of byte strings: their bytes in a row, and where each ends.
type shelf struct{ data, ends []byte }

const endSize = 4

func (s *shelf) len() int { return len(s.ends) / endSize }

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

func (c *coder) pooled(p *pool) {
	for _, s := range []*shelf{&p.texts, &p.terms} {
		c.bytes(&s.data)
		c.bytes(&s.ends)
	}
}

func (c *coder) text(s *string) {
	if c.reading {
		start, end, ok := c.texts.bounds(c.count(0, c.texts.len()))
		if c.require(ok) {
			*s = c.allText[start:end]
		}
		return
	}
	if c.pool == nil {
		c.data = binary.LittleEndian.AppendUint64(c.data, HashText(*s))
		return
	}
	id, ok := c.textIDs[*s]
	if !ok {
		c.texts.data = append(c.texts.data, *s...)
		id = c.texts.close()
		c.textIDs[*s] = id
	}
	c.count(id, 0)
}

func (c *coder) term(t **Term) {
	switch {
	case c.reading:
		*t = c.termBelow(c.terms.len())
	case c.pool == nil:
		c.data = binary.LittleEndian.AppendUint64(c.data, (*t).hash)
	default:
		c.count(c.termID(*t), 0)
	}
}

// termID adds a term to the pool, after its arguments.
func (p *pool) termID(t *Term) int {
	if id, ok := p.termIDs.get(t.hash); ok {
		return id
	}
	for _, arg := range t.Args {
		p.termID(arg)
	}
	c := coder{pool: p, data: p.terms.data}
	number(&c, &t.Kind)
	number(&c, &t.Num)
	c.text(&t.Text)
	c.count(len(t.Args), 0)
	for _, arg := range t.Args {
		c.count(p.termID(arg), 0)
	}
	p.terms.data = c.data
	id := p.terms.close()
	p.termIDs.put(t.hash, id)
	return id
}

// termBelow reads a term whose number is less than limit, which rules out cycles.
func (c *coder) termBelow(limit int) *Term {
	id := c.count(0, limit-1)
	start, end, ok := c.terms.bounds(id)
	if !c.require(ok) {
		return Zero
	}
	if t := c.decoded[id].Load(); t != nil {
		return t
	}
	var parts Term
	inner := coder{reading: true, pool: c.pool, data: c.terms.data[start:end]}
	number(&inner, &parts.Kind)
	number(&inner, &parts.Num)
	inner.text(&parts.Text)
	each(&inner, &parts.Args, func(c *coder, arg **Term) { *arg = c.termBelow(id) })
	if !c.require(inner.isDone()) {
		return Zero
	}
	c.decoded[id].CompareAndSwap(nil, New(parts.Kind, parts.Num, parts.Text, parts.Args...))
	return c.decoded[id].Load()
}

// A Lazy is a value that is decoded when it is first needed. It is safe for concurrent use.
type Lazy[T any] struct {
	value *T
	once  sync.Once
	data  []byte
	pool  *pool
	visit func(*coder, *T)
}

// Ready returns a Lazy that has its value already, or nil if that is nil.
func Ready[T any](value *T) *Lazy[T] {
	if value == nil {
		return nil
	}
	return &Lazy[T]{value: value}
}

// Get returns the value, which is nil for a nil Lazy. It panics if the encoding is damaged.
func (l *Lazy[T]) Get() *T {
	if l == nil {
		return nil
	}
	if l.pool != nil {
		l.once.Do(func() {
			c, value := coder{reading: true, pool: l.pool, data: l.data}, new(T)
			if l.visit(&c, value); c.isDone() {
				l.value = value
			}
		})
	}
	if l.value == nil {
		panic(errCorrupt)
	}
	return l.value
}

func lazy[T any](c *coder, p **Lazy[T], visit func(*coder, *T)) {
	optional(c, p, func(c *coder, l *Lazy[T]) {
		if c.reading {
			l.pool, l.visit = c.pool, visit
			c.bytes(&l.data)
			return
		}
		inner := coder{pool: c.pool, data: c.scratch[:0]}
		visit(&inner, l.Get())
		c.bytes(&inner.data)
		c.scratch = inner.data
	})
}
