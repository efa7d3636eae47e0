package ir

import (
	"encoding/binary"
	"errors"
)

// A coder writes or reads the binary form of ir. One method describes both
// directions for each type, so that they cannot drift apart. Strings and terms
// are written once and then referred to by number.
type coder struct {
	reading bool
	data    []byte
	failed  bool

	stringIDs map[string]int
	strings   []string
	termIDs   map[uint64]int
	terms     []*Term
}

var errCorrupt = errors.New("ir: corrupt encoding")

func encode(visit func(*coder)) []byte {
	c := &coder{stringIDs: map[string]int{}, termIDs: map[uint64]int{}}
	visit(c)
	return c.data
}

func decode(data []byte, visit func(*coder)) error {
	c := &coder{reading: true, data: data}
	visit(c)
	if c.failed || len(c.data) > 0 {
		return errCorrupt
	}
	return nil
}

type integer interface {
	~int | ~int32 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

func number[T integer](c *coder, n *T) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*n))
		return
	}
	value, size := binary.Varint(c.data)
	if size <= 0 {
		c.failed, c.data = true, nil
		return
	}
	*n, c.data = T(value), c.data[size:]
}

// count codes a length or an index that must not exceed limit when read.
func (c *coder) count(n, limit int) int {
	number(c, &n)
	if c.reading && (c.failed || n < 0 || n > limit) {
		c.failed, c.data = true, nil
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

func (c *coder) text(s *string) {
	if !c.reading {
		id := c.stringIDs[*s]
		if c.count(id, 0); id == 0 {
			c.stringIDs[*s] = len(c.stringIDs) + 1
			c.count(len(*s), 0)
			c.data = append(c.data, *s...)
		}
		return
	}
	if id := c.count(0, len(c.strings)); id > 0 {
		*s = c.strings[id-1]
		return
	}
	n := c.count(0, len(c.data)-1)
	n = min(n, len(c.data))
	*s, c.data = string(c.data[:n]), c.data[n:]
	c.strings = append(c.strings, *s)
}

func each[T any](c *coder, list *[]T, visit func(*coder, *T)) {
	if n := c.count(len(*list), len(c.data)); c.reading && n > 0 {
		*list = make([]T, n)
	}
	for i := range *list {
		visit(c, &(*list)[i])
	}
}

func (c *coder) term(p **Term) {
	var t Term
	if c.reading {
		*p = Zero
		if id := c.count(0, len(c.terms)); id > 0 {
			*p = c.terms[id-1]
			return
		}
		if c.failed {
			return
		}
	} else {
		t = **p
		id := c.termIDs[t.hash]
		if c.count(id, 0); id > 0 {
			return
		}
	}
	number(c, &t.Kind)
	number(c, &t.Num)
	c.text(&t.Text)
	each(c, &t.Args, (*coder).term)
	if c.reading {
		*p = New(t.Kind, t.Num, t.Text, t.Args...)
		c.terms = append(c.terms, *p)
	} else {
		c.termIDs[t.hash] = len(c.termIDs) + 1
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
