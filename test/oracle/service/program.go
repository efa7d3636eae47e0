// Package service generates small multi-tenant HTTP services from a grammar,
// with or without one mistake, and refactors them.
//
// Code is kept as text with three marks, so that it can move between functions
// and packages:
//
//	@Name        a top-level name of the program, wherever it is declared
//	!fail err    a line that stops the function in the way its results allow
//	!return x    a line that leaves the function itself, and not a closure in it
package service

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/test/oracle/client"
)

// A Program is one service.
type Program struct {
	Name    string
	Choices []string // the productions that made it, as "topic=option"
	Mistake string   // empty if it is meant to be correct
	Routes  []client.Route

	split        bool // each layer is a package
	functions    []*function
	declarations []declaration
	harness      string // declares @Open, a client.Service; it is run but not analysed
	statements   int
}

// Statements counts the program's SQL statements, but for sign-in and membership.
func (p *Program) Statements() int { return p.statements }

// A layer may use only itself and the layers before it.
type layer int

const (
	modelLayer layer = iota
	storageLayer
	logicLayer
	apiLayer
)

// A home says which package holds a declaration.
type home struct {
	layer layer
	moved bool // to a package of its own, just below the layer
}

// A declaration is top-level code that refactorings leave alone.
type declaration struct {
	home
	name, code string
}

type variable struct{ name, typ string }

// A step is a run of statements that assigns to no variable of an earlier step.
type step struct {
	code    string
	defines []variable
}

func do(format string, args ...any) step { return step{code: fmt.Sprintf(format, args...)} }

func (s step) defining(name, typ string) step {
	s.defines = append(slices.Clone(s.defines), variable{name, typ})
	return s
}

// let defines a variable.
func let(name, typ, value string) step { return do("%s := %s", name, value).defining(name, typ) }

// try defines a variable by a call that can fail.
func try(name, typ, call string) step {
	return do("%s, err := %s\nif err != nil {\n!fail err\n}", name, call).defining(name, typ)
}

// must makes a call that returns only an error.
func must(call string) step { return do("if err := %s; err != nil {\n!fail err\n}", call) }

func refuseIf(condition string) step { return do("if %s {\n!fail @ErrDenied\n}", condition) }

// code joins steps, to nest them in a block.
func code(steps ...step) string {
	lines := make([]string, len(steps))
	for i, s := range steps {
		lines[i] = s.code
	}
	return strings.Join(lines, "\n")
}

type function struct {
	home
	name     string
	receiver string     // the name of its type, for a method
	fields   []variable // of the receiver; the steps use them as plain variables
	params   []variable
	results  []string
	steps    []step
	wraps    *handlerType // for middleware, whose steps are the body of the handler that it returns
}

// A handlerType is the form of a program's handlers.
type handlerType struct {
	name    string // what middleware takes and returns
	convert string // makes one from a function
	invoke  string // follows a value, to call it
	params  []variable
}

// scope lists the variables that the step at an index can use.
func (f *function) scope(index int) []variable {
	all := slices.Concat(f.params, f.fields)
	if f.wraps != nil {
		all = append(all, f.wraps.params...)
	}
	return append(all, definedBy(f.steps[:index])...)
}

func definedBy(steps []step) []variable {
	var all []variable
	for _, s := range steps {
		all = append(all, s.defines...)
	}
	return all
}

func has(variables []variable, name string) bool {
	return slices.ContainsFunc(variables, func(v variable) bool { return v.name == name })
}

// usedBy returns the variables that steps mention.
func usedBy(steps []step, variables []variable) []variable {
	words := mentions(code(steps...))
	return slices.DeleteFunc(slices.Clone(variables), func(v variable) bool { return !words[v.name] })
}

func names(variables []variable) []string {
	all := make([]string, len(variables))
	for i, v := range variables {
		all[i] = v.name
	}
	return all
}

func types(variables []variable) []string {
	all := make([]string, len(variables))
	for i, v := range variables {
		all[i] = v.typ
	}
	return all
}

func commas(items []string) string { return strings.Join(items, ", ") }

// exported turns a variable's name into a field's.
func exported(name string) string {
	if name == "id" || name == "db" {
		return strings.ToUpper(name)
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

// declare adds a declaration, unless the program has one of that name.
func (p *Program) declare(l layer, name, format string, args ...any) string {
	if !slices.ContainsFunc(p.declarations, func(d declaration) bool { return d.name == name }) {
		p.declarations = append(p.declarations, declaration{home{layer: l}, name, fmt.Sprintf(format, args...)})
	}
	return "@" + name
}

// fresh returns a top-level name that is not yet taken.
func (p *Program) fresh(base string) string {
	taken := p.homes()
	for n, name := 2, base; ; n++ {
		_, found := taken[name]
		if !found {
			return name
		}
		name = fmt.Sprint(base, n)
	}
}

// add adds a function, or returns one that does the same: so routes come to share code.
func (p *Program) add(f *function) (_ *function, isNew bool) {
	for _, old := range p.functions {
		twin := *f
		twin.name = old.name
		if strings.HasPrefix(old.name, f.name) && twin.source() == old.source() {
			return old, false
		}
	}
	f.name = p.fresh(f.name)
	p.functions = append(p.functions, f)
	return f, true
}

func (p *Program) homes() map[string]home {
	all := map[string]home{}
	for _, d := range p.declarations {
		all[d.name] = d.home
	}
	for _, f := range p.functions {
		all[f.name] = f.home
	}
	return all
}

// seal returns a method that no other program has. An interface that includes
// it cannot be implemented by the types of another program in the same module.
func (p *Program) seal() string { return "Of" + exported(p.Name) + "()" }
