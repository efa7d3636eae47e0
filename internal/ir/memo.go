package ir

// A Memo is what an analysis keeps for the next one, which then evaluates only what an edit reaches.
type Memo struct {
	// Sources says what was analysed, in its keeper's own terms.
	Sources []string
	// Linkage identifies the facts about the whole program that any evaluation may use,
	// and Work all that the judging was given.
	Linkage, Work uint64
	Traces        []Trace
}

// A Trace is about the evaluation of a function, of an interface's method, or of a handler.
type Trace struct {
	// Name is empty for a handler, and Method for all but an interface's method.
	Name, Method string
	// Company identifies the functions that it was evaluated together with, Face all that
	// its callers can see of it, and Work all that the judging can.
	Company, Face, Work uint64
	// Reads holds the traces whose faces it saw, and Enters those whose bodies it ran.
	Reads, Enters []int32

	Summary       *Lazy[Summary]
	Busy, Notable bool
	WrapsAt       []Pos

	Handler      *Lazy[*Term]
	IsMiddleware bool
}

// Encode returns the memo as bytes.
func (m *Memo) Encode() []byte { return encode(func(c *coder) { c.memo(m) }) }

// DecodeMemo is the inverse of Encode. The memo keeps data.
func DecodeMemo(data []byte) (*Memo, error) {
	m := new(Memo)
	return m, decode(data, func(c *coder) { c.memo(m) })
}

func (c *coder) memo(m *Memo) {
	each(c, &m.Sources, (*coder).text)
	number(c, &m.Linkage)
	number(c, &m.Work)
	each(c, &m.Traces, func(c *coder, r *Trace) {
		c.text(&r.Name)
		c.text(&r.Method)
		number(c, &r.Company)
		number(c, &r.Face)
		number(c, &r.Work)
		each(c, &r.Reads, number[int32])
		each(c, &r.Enters, number[int32])
		lazy(c, &r.Summary, (*coder).summary)
		c.flag(&r.Busy)
		c.flag(&r.Notable)
		each(c, &r.WrapsAt, (*coder).pos)
		lazy(c, &r.Handler, (*coder).term)
		c.flag(&r.IsMiddleware)
	})
}

func (c *coder) summary(s *Summary) {
	number(c, &s.Flags)
	each(c, &s.Results, (*coder).term)
	each(c, &s.Aliases, number[int32])
	each(c, &s.After, (*coder).term)
	c.optionalTerm(&s.Ensures)
	each(c, &s.Wraps, func(c *coder, w *Wrapped) {
		c.term(&w.Access)
		number(c, &w.Rows)
		c.term(&w.When)
		each(c, &w.Through, (*coder).text)
		c.flag(&w.Generated)
		c.flag(&w.Remembered)
	})
	each(c, &s.Uses, func(c *coder, u *Use) {
		c.term(&u.Value)
		c.term(&u.When)
	})
	each(c, &s.Calls, (*coder).term)
	each(c, &s.Containers, (*coder).term)
	c.optionalTerm(&s.Sends)
}

// Hash identifies a summary, which may be nil.
func (s *Summary) Hash() uint64 {
	return hashOf(func(c *coder) { optional(c, &s, (*coder).summary) })
}

// Hash identifies a call's description.
func (call *CallInfo) Hash() uint64 { return hashOf(func(c *coder) { c.call(call) }) }
