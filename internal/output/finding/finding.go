// Package finding holds the results of an analysis as plain data, for drivers
// and reports.
package finding

import (
	"cmp"

	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// Position is a place in a file. File is absolute; Line and Column, which
// counts bytes, start at 1.
type Position struct {
	File         string
	Line, Column int
}

// Compare orders positions by file, line and column.
func (p Position) Compare(q Position) int {
	return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column))
}

// A Finding is one mistake.
type Finding struct {
	Rule    rule.Name
	Pos     Position
	Message string
	// Package is the import path, and Function the enclosing declaration, such
	// as "Store.Get". With Rule, Kind and Subject they identify the finding when
	// lines move or messages are reworded.
	Package, Function string
	Kind              rule.Kind
	Subject           string
	// Trace leads from the entry to the access.
	Trace []Step
	// Accesses holds the places of those that mending it settles.
	Accesses []Position
	// Covers names the functions and subjects on the ways to the mistake. A
	// baseline may have recorded it at any of them.
	Covers []Cover
	// Fix is set only where it is certain.
	Fix *Fix
}

// A Cover is a function that a mistake shows in, with what it is about.
type Cover struct {
	Package, Function, Subject string
	IsTable                    bool
	// Settled is set if the function would have a finding, but that one edit mends both.
	Settled bool
}

// A Step is one step of a trace.
type Step struct {
	Role Role
	Pos  Position
	// Package and Function name the declaration that the step is in.
	Package, Function string
	Message           string
}

// Role says what a step shows.
type Role uint8

// The roles.
const (
	Call   Role = iota
	Route       // the registration of the handler
	Origin      // where a tenant, an id or a key came from
	Use         // the access
	Repeat      // another place that the same edit settles
)

// A Fix is a set of edits that removes a finding.
type Fix struct {
	Message string
	Edits   []Edit
}

// An Edit replaces the text from Start up to End.
type Edit struct {
	Start, End Position
	Text       string
}

// Verdict is what is known of an access.
type Verdict string

// The verdicts.
const (
	Scoped   Verdict = "scoped"
	Exempt   Verdict = "exempt"
	Unscoped Verdict = "unscoped"
	Unknown  Verdict = "unknown"
)

// An Access is one read or write of shared data, with its verdict.
type Access struct {
	Pos               Position
	Package, Function string
	// Store is "table", "index", "memory", "cache" or "model".
	Store string
	// Action is a noun such as "query" or "search", and Subject what it acts on.
	Action, Subject string
	// Column is the column or field that holds the tenant, if the data has one of its own.
	Column  string
	Verdict Verdict
	Reason  string
	// Undescribed is set for a call that the catalogue does not describe. Subject is then its library.
	Undescribed bool
	// Entry is the one that decided the verdict, and Steps lead from there to the access.
	Entry Entry
	Steps []Step
	// Entries holds all that reach the access.
	Entries []Entry
	// Cause and Remedy, which says what would settle it, are set if the verdict is unknown.
	Cause  Cause
	Remedy string
	// Guard is the symbol of the code out of sight that may check the access, or "".
	Guard string
}

// An Entry is where work starts, with who is acting when that gets to an access.
type Entry struct {
	Name, Actor string
	// Route is where a handler is registered. It is zero for other entries.
	Route Position
}

// Cause says why an access is unknown.
type Cause string

// The causes.
const (
	Sweep Cause = "sweep" // it is made for the system, an operator or a caller that has no tenant
	Login Cause = "login" // it is made for a request before any tenant is known
	Doubt Cause = "doubt" // something that is no proof ties it to the tenant
	Lost  Cause = "lost"  // the analysis lost track
)

// A Suppression is a valid //tenantvet:allow comment.
type Suppression struct {
	Pos    Position
	Rules  []rule.Name
	Reason string
	Used   bool
}

// A Problem is something that could not be read or followed. What it covers is
// unknown, not clean.
type Problem struct {
	Pos     Position
	Package string
	Kind    ProblemKind
	Reason  string
}

// ProblemKind says what a problem is about.
type ProblemKind string

// The kinds of problem.
const (
	BadStatement ProblemKind = "statement" // SQL that does not parse
	BadMigration ProblemKind = "migration" // a migration that cannot be read
	BadFunction  ProblemKind = "function"  // a panic or an exhausted budget
)

// A Hint is a remark on a place. It fails no run.
type Hint struct {
	Pos              Position
	Package, Message string
}

// A Result is everything that an analysis found. Each list is sorted by position.
type Result struct {
	Findings     []Finding
	Accesses     []Access
	Suppressions []Suppression
	Problems     []Problem
	Hints        []Hint
	// Dismissed says why the uses of stores that are no accesses are none.
	Dismissed []Hint
	// StrictOnly holds, unless the mode is strict, enough of what that would add to match it with a baseline.
	StrictOnly []Finding
}
