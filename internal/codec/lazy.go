package codec

import (
	"encoding/binary"
	"slices"
	"sync"
)

// A Piece is a part of an encoding that was passed over.
type Piece struct {
	data []byte
	pool *pool
}

// WritePiece writes all that is visited, so that ReadPiece can pass over it.
func WritePiece(c *Coder, visit func(*Coder)) {
	start := len(c.data)
	visit(c)
	var size [binary.MaxVarintLen64]byte
	c.data = slices.Insert(c.data, start, binary.AppendVarint(size[:0], int64(len(c.data)-start))...)
}

// ReadPiece passes over what WritePiece wrote.
func ReadPiece(c *Coder) Piece {
	p := Piece{pool: c.pool}
	Bytes(c, &p.data)
	return p
}

// Open returns the value in a piece, or nil if that cannot be read. It is safe for concurrent use.
func Open[T any](p Piece, visit func(*Coder, *T)) *T {
	c, value := Coder{reading: true, pool: p.pool, data: p.data, readable: p.pool.shared.len()}, new(T)
	if visit(&c, value); !c.isDone() {
		return nil
	}
	return value
}

// A Lazy is a value that is decoded when it is first needed. It is safe for concurrent use.
type Lazy[T any] struct {
	value *T
	once  sync.Once
	piece Piece
	visit func(*Coder, *T)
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
	if l.visit != nil {
		l.once.Do(func() { l.value = Open(l.piece, l.visit) })
	}
	if l.value == nil {
		panic(ErrCorrupt)
	}
	return l.value
}

// Lazily codes a Lazy, which may be nil.
func Lazily[T any](c *Coder, p **Lazy[T], visit func(*Coder, *T)) {
	switch {
	case !IsPresent(c, *p):
	case c.reading:
		*p = &Lazy[T]{piece: ReadPiece(c), visit: visit}
	default:
		WritePiece(c, func(c *Coder) { visit(c, (*p).Get()) })
	}
}
