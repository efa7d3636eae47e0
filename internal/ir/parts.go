package ir

// The methods in this file name the parts of a term. Each is for the kinds that it lists.

// Inner is the one value that a term is about: what a field, element, spread,
// length, mark or interface is of, what a join joins, what an entry holds, and
// what IsEmpty, Failed and Not are asked of.
func (t *Term) Inner() *Term { return t.Args[0] }

// Cond is the condition of a choice.
func (t *Term) Cond() *Term { return t.Args[0] }

// Then is what a choice is if its condition holds.
func (t *Term) Then() *Term { return t.Args[1] }

// Else is what a choice is if its condition does not hold.
func (t *Term) Else() *Term { return t.Args[2] }

// Sides are Then and Else.
func (t *Term) Sides() []*Term { return t.Args[1:] }

// Base is what a record's entries, or an overlay's source, are laid over.
func (t *Term) Base() *Term { return t.Args[0] }

// Source is what an overlay lays over its base.
func (t *Term) Source() *Term { return t.Args[1] }

// Under is the key that an element is under, or nil if it is any element.
func (t *Term) Under() *Term {
	if len(t.Args) < 2 {
		return nil
	}
	return t.Args[1]
}

// PairKey is the key of a pair.
func (t *Term) PairKey() *Term { return t.Args[0] }

// PairValue is the value of a pair.
func (t *Term) PairValue() *Term { return t.Args[1] }

// Separator is what a join puts between its items.
func (t *Term) Separator() *Term { return t.Args[1] }

// Left is the first operand of a sum or of Same.
func (t *Term) Left() *Term { return t.Args[0] }

// Right is the second operand of a sum or of Same.
func (t *Term) Right() *Term { return t.Args[1] }

// Shape describes the fields of a value in an interface.
func (t *Term) Shape() *Term { return t.Args[1] }

// Receiver is what a catalogued call is made on, which is Zero for a function.
func (t *Term) Receiver() *Term { return t.Args[0] }

// Arguments are those of a catalogued call, without its receiver and contexts.
func (t *Term) Arguments() []*Term { return t.Args[1:] }

// Argument is the i-th of Arguments, or Zero if there are fewer.
func (t *Term) Argument(i int) *Term {
	if i+1 >= len(t.Args) {
		return Zero
	}
	return t.Args[i+1]
}

// Value is what Equals compares with, what Optional tests, and what Opaque cannot read.
func (t *Term) Value() *Term { return t.Args[0] }

// Predicate is what Optional applies or Replaceable stands for. It is nil for a plain Opaque.
func (t *Term) Predicate() *Term {
	if len(t.Args) < 2 {
		return nil
	}
	return t.Args[1]
}

// Column is the class of the column that Equals compares.
func (t *Term) Column() Column { return Column(t.Num) }

// Guard is the formula under which a guarded value got here.
func (t *Term) Guard() *Term { return t.Args[1] }

// Parent is the router that a router is a group of, or Zero.
func (t *Term) Parent() *Term { return t.Args[0] }

// Middleware is the list that a router was made with.
func (t *Term) Middleware() *Term { return t.Args[1] }
