package codec_test

import (
	"errors"
	"reflect"
	"testing"

	"github.com/tenantvet/tenantvet/internal/codec"
)

type link struct {
	number uint64
	next   *link
}

func (l *link) Hash() uint64 { return l.number }

func codeLink(c *codec.Coder, l **link) {
	if !codec.IsPresent(c, *l) {
		return
	}
	codec.Shared(c, l, func(c *codec.Coder, l **link) {
		if c.IsReading() {
			*l = new(link)
		}
		codec.Digest(c, &(*l).number)
		codeLink(c, &(*l).next)
	})
}

type record struct {
	counts     map[string]int
	isA, isB   bool
	head, tail *link
	later      *codec.Lazy[[]string]
}

func codeRecord(c *codec.Coder, r *record) {
	codec.Map(c, &r.counts, codec.Text, codec.Number)
	codec.Flags(c, &r.isA, &r.isB)
	codeLink(c, &r.head)
	codeLink(c, &r.tail)
	codec.Lazily(c, &r.later, func(c *codec.Coder, texts *[]string) { codec.Each(c, texts, codec.Text) })
}

func sample() *record {
	tail := &link{number: 2}
	return &record{counts: map[string]int{"a": -1, "": 300}, isB: true, head: &link{1, tail}, tail: tail, later: codec.Ready(&[]string{"a", "b"})}
}

func (r *record) code(c *codec.Coder) { codeRecord(c, r) }

func TestRoundTrip(t *testing.T) {
	want, got := sample(), new(record)
	if err := codec.Decode(codec.Encode(want.code), got.code); err != nil {
		t.Fatal(err)
	}
	if got.head.next != got.tail || !reflect.DeepEqual(got.later.Get(), want.later.Get()) || codec.Hash(got.code) != codec.Hash(want.code) {
		t.Errorf("got %+v, want one tail, the texts and the hash of %+v", got, want)
	}
	if got.later, want.later = nil, nil; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestHashTellsValuesApart(t *testing.T) {
	seen := map[uint64]string{codec.Hash(sample().code): "nothing"}
	for name, change := range map[string]func(*record){
		"a count":       func(r *record) { r.counts["a"]++ },
		"a flag":        func(r *record) { r.isA, r.isB = true, false },
		"a link":        func(r *record) { r.tail = nil },
		"a text's ends": func(r *record) { r.later = codec.Ready(&[]string{"ab", ""}) },
	} {
		r := sample()
		change(r)
		hash := codec.Hash(r.code)
		if other, ok := seen[hash]; ok {
			t.Errorf("changing %s gives the same hash as changing %s", name, other)
		}
		seen[hash] = name
	}
}

func TestCutEncodingIsRefused(t *testing.T) {
	data := codec.Encode(sample().code)
	for size := range data {
		if err := codec.Decode(data[:size], new(record).code); !errors.Is(err, codec.ErrCorrupt) {
			t.Fatalf("got the error %v for %d of %d bytes", err, size, len(data))
		}
	}
}
