// Package memo keeps what one analysis has worked out for the next.
//
// The costly steps of the engine are pure functions of inputs that have digests. Each
// asks the memo first. The cheap steps, which hold all that depends on order, are taken
// again in every run. So a run prints the same whatever the memo has or lacks.
package memo

import (
	"slices"
	"sync"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Key identifies a step and its inputs.
type Key uint64

// KeyOf returns the key of a step with the digests of its inputs.
func KeyOf(step string, inputs ...uint64) Key {
	key := ir.HashText(step)
	for _, input := range inputs {
		key = ir.Mix(key+1, input)
	}
	return Key(key)
}

// Volumes is a memo as it is stored. Rewriting all of it takes longer than the analysis of an edit,
// so what was worked out since Whole was written is in Recent. Any two volumes go together.
type Volumes struct{ Whole, Recent []byte }

// A Memo is safe for concurrent use. A nil one keeps nothing.
type Memo struct {
	whole, recent map[Key]codec.Piece

	mu sync.Mutex
	// settled holds the records of this run that are in whole, and unsettled the others.
	settled, unsettled []record
	computed           int
}

type record struct {
	key   Key
	write func(*codec.Coder)
}

// Open returns the memo in some volumes. One that cannot be read is empty.
func Open(v Volumes) *Memo { return &Memo{whole: index(v.Whole), recent: index(v.Recent)} }

func index(volume []byte) (pieces map[Key]codec.Piece) {
	type stored struct {
		key   Key
		piece codec.Piece
	}
	var all []stored
	if codec.Decode(volume, func(c *codec.Coder) {
		codec.Each(c, &all, func(c *codec.Coder, s *stored) {
			codec.Digest(c, &s.key)
			s.piece = codec.ReadPiece(c)
		})
	}) != nil {
		return nil
	}
	pieces = make(map[Key]codec.Piece, len(all))
	for _, s := range all {
		pieces[s.key] = s.piece
	}
	return pieces
}

// Recall returns what was computed under a key, or else computes it. It must not be changed.
func Recall[T any](m *Memo, key Key, code func(*codec.Coder, *T), compute func() *T) *T {
	return RecallIf(m, key, code, func(*T) bool { return true }, compute)
}

// RecallIf is Recall for a step that notes further inputs as it meets them. holds reports whether they are as they were.
func RecallIf[T any](m *Memo, key Key, code func(*codec.Coder, *T), holds func(*T) bool, compute func() *T) *T {
	if m == nil {
		return compute()
	}
	lookUp := func(volume map[Key]codec.Piece) *T {
		if piece, ok := volume[key]; ok {
			if value := codec.Open(piece, code); value != nil && holds(value) {
				return value
			}
		}
		return nil
	}
	keep := func(value *T, list *[]record, computed int) *T {
		m.mu.Lock()
		defer m.mu.Unlock()
		*list, m.computed = append(*list, record{key, func(c *codec.Coder) { code(c, value) }}), m.computed+computed
		return value
	}
	if value := lookUp(m.whole); value != nil {
		return keep(value, &m.settled, 0)
	}
	if value := lookUp(m.recent); value != nil {
		return keep(value, &m.unsettled, 0)
	}
	return keep(compute(), &m.unsettled, 1)
}

// Computed returns the share of the steps so far that the memo did not have.
func (m *Memo) Computed() float64 {
	if m == nil {
		return 1
	}
	return float64(m.computed) / float64(len(m.settled)+len(m.unsettled))
}

// Changed returns the volumes that have to be stored anew, with only what this run asked for. The others are nil.
// The whole volume stays until a second run needs many recent steps, so that undoing an edit costs nothing.
// isPassing says that the code is soon expected to be as it was, so that it stays even then.
func (m *Memo) Changed(isPassing bool) Volumes {
	const fewOf = 20
	switch {
	case m.computed == 0:
		return Volumes{}
	case len(m.whole) > 0 && (len(m.unsettled)-m.computed <= len(m.settled)/fewOf || isPassing):
		return Volumes{Recent: volumeOf(m.unsettled)}
	}
	return Volumes{Whole: volumeOf(slices.Concat(m.settled, m.unsettled)), Recent: volumeOf(nil)}
}

func volumeOf(records []record) []byte {
	return codec.Encode(func(c *codec.Coder) {
		codec.Each(c, &records, func(c *codec.Coder, r *record) {
			codec.Digest(c, &r.key)
			codec.WritePiece(c, r.write)
		})
	})
}
