package reach

import "slices"

// A Lineage says which entries lead to a visit. A visit that is not made again
// for the same arguments has all of its callers here, once the walk has ended.
type Lineage struct {
	// entry is nil unless the visit is an entry's own.
	entry   *Entry
	callers []*Lineage
}

// Lineage returns that of the visit.
func (v *Visit) Lineage() *Lineage {
	if v.lineage == nil {
		v.lineage = &Lineage{entry: v.Entry}
	}
	return v.lineage
}

// join adds the callers of a visit that this one stands for.
func (l *Lineage) join(other *Lineage) {
	for _, caller := range other.callers {
		if len(l.callers) == 0 || l.callers[len(l.callers)-1] != caller {
			l.callers = append(l.callers, caller)
		}
	}
}

// Entries returns the entries that lead to any of some visits.
func Entries(visits []*Lineage) (entries []*Entry) {
	seen := map[*Lineage]bool{}
	for pending := slices.Clone(visits); len(pending) > 0; {
		l := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; seen[l] {
			continue
		}
		seen[l], pending = true, append(pending, l.callers...)
		if l.entry != nil {
			entries = append(entries, l.entry)
		}
	}
	return entries
}
