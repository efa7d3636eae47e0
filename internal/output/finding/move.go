package finding

// Move gives every position of a result the one that now returns, and reports whether each has one.
// A fix keeps its distance from its finding's line.
func (r *Result) Move(now func(Position) (Position, bool)) bool {
	m := mover{now: now}
	for _, findings := range [][]Finding{r.Findings, r.StrictOnly} {
		for i := range findings {
			m.finding(&findings[i])
		}
	}
	for i := range r.Accesses {
		m.access(&r.Accesses[i])
	}
	for i := range r.Suppressions {
		m.move(&r.Suppressions[i].Pos)
	}
	for i := range r.Problems {
		m.move(&r.Problems[i].Pos)
	}
	for _, hints := range [][]Hint{r.Hints, r.Dismissed} {
		for i := range hints {
			m.move(&hints[i].Pos)
		}
	}
	return !m.failed
}

type mover struct {
	now    func(Position) (Position, bool)
	failed bool
}

func (m *mover) move(pos *Position) {
	now, ok := m.now(*pos)
	*pos, m.failed = now, m.failed || !ok
}

func (m *mover) steps(steps []Step) {
	for i := range steps {
		m.move(&steps[i].Pos)
	}
}

func (m *mover) finding(f *Finding) {
	line := f.Pos.Line
	m.move(&f.Pos)
	m.steps(f.Trace)
	for i := range f.Accesses {
		m.move(&f.Accesses[i])
	}
	for i := 0; f.Fix != nil && i < len(f.Fix.Edits); i++ {
		f.Fix.Edits[i].Start.Line += f.Pos.Line - line
		f.Fix.Edits[i].End.Line += f.Pos.Line - line
	}
}

func (m *mover) access(a *Access) {
	m.move(&a.Pos)
	m.move(&a.Entry.Route)
	m.steps(a.Steps)
	for i := range a.Entries {
		m.move(&a.Entries[i].Route)
	}
}
