package ddl

import (
	"slices"
	"strings"
)

// Security is the row-level security of a table.
type Security struct {
	Enabled bool
	// Unsure is set if a statement that switches it may or may not have run.
	Unsure bool
	// Forced is set if the policies apply to the table's owner too.
	Forced   bool
	Policies []Policy
}

// A Policy is a row-level security policy.
type Policy struct {
	Name    string
	Command Command
	// Roles holds lower-case names. With none, the policy applies to every role.
	Roles []string
	// Using is the condition on existing rows and Check that on new ones, as SQL.
	Using, Check string
	// Restrictive policies narrow what the others allow.
	Restrictive bool
	// Unsure is set if the policy may not exist.
	Unsure bool
}

// A Command is what a policy is for.
type Command string

// The commands.
const (
	All    Command = "all"
	Select Command = "select"
	Insert Command = "insert"
	Update Command = "update"
	Delete Command = "delete"
)

// merge adds what another declaration of the same table says.
func (s *Security) merge(other Security) {
	if !s.Enabled {
		s.Enabled, s.Unsure = other.Enabled, other.Unsure
	}
	s.Forced = s.Forced || other.Forced
	for _, p := range other.Policies {
		if s.policy(p.Name) < 0 {
			s.Policies = append(s.Policies, p)
		}
	}
}

// policy returns the index of the policy of that name, or -1.
func (s *Security) policy(name string) int {
	return slices.IndexFunc(s.Policies, func(p Policy) bool { return name != "" && strings.EqualFold(p.Name, name) })
}

// rename follows a table or a column to its new name in the conditions.
func (s *Security) rename(from, to string) {
	for i, p := range s.Policies {
		s.Policies[i].Using, s.Policies[i].Check = renamed(p.Using, from, to), renamed(p.Check, from, to)
	}
}

func renamed(condition, from, to string) string {
	tokens, _ := lex(condition, 1)
	for _, t := range slices.Backward(tokens) {
		if t.isName() && strings.EqualFold(t.Text, from) {
			condition = condition[:t.Start] + `"` + to + `"` + condition[t.End:]
		}
	}
	return condition
}

// switchSecurity carries out an action of ALTER TABLE on row-level security, if it is one.
func (a *applier) switchSecurity(s *Security, c cursor) bool {
	if !c.has("row", "level", "security") {
		return false
	}
	switch enable := c.at("enable"); {
	case c.at("force"):
		s.Forced = s.Forced || !a.unsure
	case c.at("no", "force"):
		s.Forced = false
	case !a.unsure:
		s.Enabled, s.Unsure = enable, false
	case enable != s.Enabled:
		s.Enabled, s.Unsure = true, true
	}
	return true
}

// policy reads CREATE, ALTER or DROP POLICY from the name on.
func (a *applier) policy(c, head cursor) {
	c.accept("or", "replace")
	name := c.name()
	c.skipCluster()
	if !c.accept("on") {
		a.fail("the policy names no table")
		return
	}
	targets := a.targets(c.qualified())
	if head.has("row") && len(targets) > 1 {
		return // the unnamed table is one of ClickHouse's, and most of these may be another database's
	}
	for _, t := range targets {
		s := &t.Security
		i := s.policy(name)
		switch {
		case head.at("create") && a.unsure && i >= 0, !head.at("create") && i < 0:
		case head.at("create"):
			if i >= 0 {
				s.Policies = slices.Delete(s.Policies, i, i+1)
			}
			p := a.amended(Policy{Name: name, Command: All, Unsure: a.unsure}, c)
			if head.has("row") { // ClickHouse's needs no switch, and is for reads
				s.Enabled, p.Command = true, Select
			}
			s.Policies = append(s.Policies, p)
		case a.unsure:
			s.Policies[i].Unsure = true
		case head.at("drop"):
			s.Policies = slices.Delete(s.Policies, i, i+1)
		default:
			s.Policies[i] = a.amended(s.Policies[i], c)
		}
	}
}

// amended returns a policy with the clauses that a statement gives it.
func (a *applier) amended(p Policy, c cursor) Policy {
	const clauses = " as for to using with "
	for len(c) > 0 {
		switch {
		case c.accept("rename", "to"):
			p.Name = c.name()
		case c.accept("as"):
			p.Restrictive = c.next().is("restrictive")
		case c.accept("for"):
			p.Command = Command(strings.ToLower(c.next().Text))
		case c.accept("to"):
			p.Roles = roles(c.until(clauses))
		case c.accept("using"):
			p.Using = a.source(c.until(" as to with "))
		case c.accept("with", "check"):
			p.Check = a.source(c.until(clauses))
		default:
			c.skip()
		}
	}
	return p
}

func roles(list cursor) []string {
	var names []string
	for _, item := range list.items() {
		if item[0].in(" public all ") {
			return nil
		}
		names = append(names, strings.ToLower(item.name()))
	}
	return names
}
