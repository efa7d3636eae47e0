package ir

import "sync"

// A table maps the hashes of terms to values. The hashes are well mixed and a
// table is short-lived, so it spares the hashing and the garbage of a map.
type table[V any] struct {
	slots []slot[V]
	used  int
}

type slot[V any] struct {
	hash  uint64 // never 0 if the slot is taken
	value V
}

func (t *table[V]) find(hash uint64) *slot[V] {
	mask := uint64(len(t.slots) - 1)
	for i := hash >> 1 & mask; ; i = (i + 1) & mask {
		if s := &t.slots[i]; s.hash == 0 || s.hash == hash|1 {
			return s
		}
	}
}

func (t *table[V]) get(hash uint64) (value V, ok bool) {
	if t.used == 0 {
		return value, false
	}
	s := t.find(hash)
	return s.value, s.hash != 0
}

func (t *table[V]) put(hash uint64, value V) {
	const smallest = 16
	if 2*t.used >= len(t.slots) {
		old := t.slots
		t.slots = make([]slot[V], max(smallest, 4*len(old)))
		for _, s := range old {
			if s.hash != 0 {
				*t.find(s.hash) = s
			}
		}
	}
	s := t.find(hash)
	if s.hash == 0 {
		t.used++
	}
	*s = slot[V]{hash | 1, value}
}

// walks holds the sets of walks that have ended. Each walk puts its own number in
// a set, so that none has to be cleared.
var walks = sync.Pool{New: func() any { return new(visited) }}

type visited struct {
	table[uint32]
	walk uint32
}

func startWalk() *visited {
	const largest = 1 << 13
	v := walks.Get().(*visited)
	if v.walk++; v.used > largest {
		clear(v.slots)
		v.used = 0
	}
	return v
}

// first reports whether this walk meets a term for the first time.
func (v *visited) first(t *Term) bool {
	if walk, _ := v.get(t.hash); walk == v.walk {
		return false
	}
	v.put(t.hash, v.walk)
	return true
}
