package engine

import (
	"cmp"
	"maps"
	"math/big"
	"math/bits"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// A lineage says which entries lead to each stop.
type lineage struct {
	// entries is in the order of reports, and has no actors.
	entries []finding.Entry
	// sets holds the numbers of each stop's entries, as bits.
	sets []big.Int
}

// newLineage takes the stops with callees before their callers.
func newLineage(stops []*reach.Stop) *lineage {
	l := &lineage{sets: make([]big.Int, len(stops)+1)}
	for _, s := range stops {
		if s.IsEntry() {
			l.entries = append(l.entries, entryOf(s.Entry))
		}
	}
	compare := func(a, b finding.Entry) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.Route.Compare(b.Route)) }
	slices.SortFunc(l.entries, compare)
	l.entries = slices.Compact(l.entries)
	for _, s := range slices.Backward(stops) {
		set := &l.sets[s.Number]
		if s.IsEntry() {
			number, _ := slices.BinarySearchFunc(l.entries, entryOf(s.Entry), compare)
			set.SetBit(set, number, 1)
		}
		for _, leg := range s.Legs {
			below := &l.sets[leg.To.Number]
			below.Or(below, set)
		}
	}
	return l
}

// entriesOf returns all that lead to some stops, with who acts there.
func (l *lineage) entriesOf(stops map[facts.ActorKind][]*reach.Stop) (all []finding.Entry) {
	actors := slices.SortedFunc(maps.Keys(stops), func(a, b facts.ActorKind) int { return cmp.Compare(a.String(), b.String()) })
	sets, union := make([]big.Int, len(actors)), new(big.Int)
	for i, actor := range actors {
		for _, s := range stops[actor] {
			sets[i].Or(&sets[i], &l.sets[s.Number])
		}
		union.Or(union, &sets[i])
	}
	for n, word := range union.Bits() {
		for ; word != 0; word &= word - 1 {
			number := n*bits.UintSize + bits.TrailingZeros(uint(word))
			for i, actor := range actors {
				if sets[i].Bit(number) != 0 {
					all = append(all, finding.Entry{Name: l.entries[number].Name, Route: l.entries[number].Route, Actor: actor.String()})
				}
			}
		}
	}
	return all
}

func entryOf(e *reach.Entry) finding.Entry {
	out := finding.Entry{Name: e.Name}
	if e.Route != nil {
		out.Route = place(*e.Route).position()
	}
	return out
}
