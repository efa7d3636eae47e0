package memo

import (
	"encoding/binary"
	"iter"
	"slices"

	"github.com/tenantvet/tenantvet/internal/codec"
)

// Volumes is a memo as it is stored. Rewriting all of it takes longer than the analysis of an edit,
// so each later run only adds a chapter to Recent. Any two volumes go together.
type Volumes struct{ Whole, Recent []byte }

// Open returns the memo in some volumes. What cannot be read of them is left out.
func Open(v Volumes) *Memo {
	m := &Memo{stored: v, recent: map[Key][]codec.Piece{}}
	whole := index(v.Whole)
	m.whole = make(map[Key]codec.Piece, len(whole))
	for _, e := range whole {
		m.whole[e.key] = e.piece
	}
	for chapter := range chapters(v.Recent) {
		for _, e := range index(chapter) {
			m.recent[e.key] = append(m.recent[e.key], e.piece)
		}
	}
	return m
}

// Changed returns the volumes that have to be stored anew. The others are nil. Once Recent has grown large, only
// what this run asked for is kept. isPassing says that the code is soon expected to be as it was, so that Whole stays even then.
func (m *Memo) Changed(isPassing bool) Volumes {
	const smallPart, fewOf = 3, 20
	switch hasWhole := len(m.whole) > 0; {
	case len(m.computed) == 0:
		return Volumes{}
	case hasWhole && len(m.stored.Recent) <= len(m.stored.Whole)/smallPart:
		return Volumes{Recent: withChapter(m.stored.Recent, m.computed)}
	case hasWhole && (len(m.unsettled) <= len(m.settled)/fewOf || isPassing):
		return Volumes{Recent: withChapter(nil, slices.Concat(m.unsettled, m.computed))}
	}
	return Volumes{Whole: encode(slices.Concat(m.settled, m.unsettled, m.computed)), Recent: []byte{}}
}

const lengthSize = 4

func withChapter(volume []byte, records []record) []byte {
	chapter := encode(records)
	return slices.Concat(volume, binary.LittleEndian.AppendUint32(nil, uint32(len(chapter))), chapter)
}

func chapters(volume []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for len(volume) >= lengthSize {
			length, rest := uint64(binary.LittleEndian.Uint32(volume)), volume[lengthSize:]
			if length > uint64(len(rest)) || !yield(rest[:length]) {
				return
			}
			volume = rest[length:]
		}
	}
}

func encode(records []record) []byte {
	return codec.Encode(func(c *codec.Coder) {
		codec.Each(c, &records, func(c *codec.Coder, r *record) {
			codec.Digest(c, &r.key)
			codec.WritePiece(c, r.write)
		})
	})
}

type entry struct {
	key   Key
	piece codec.Piece
}

// index returns the entries of what encode has made, or none if that is damaged.
func index(data []byte) (all []entry) {
	if codec.Decode(data, func(c *codec.Coder) {
		codec.Each(c, &all, func(c *codec.Coder, e *entry) {
			codec.Digest(c, &e.key)
			e.piece = codec.ReadPiece(c)
		})
	}) != nil {
		return nil
	}
	return all
}
