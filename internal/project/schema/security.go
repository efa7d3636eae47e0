package schema

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
)

// A Grant is the rows that row-level security lets one role reach with one
// command: those for which any permissive condition holds, and every restrictive one.
type Grant struct {
	Permissive, Restrictive []string
	// Doubtful is set if the program may not be subject to just these conditions.
	Doubtful bool
	// ForOperator is set for a role that the program is taken not to have, though a view's owner may.
	ForOperator bool
}

// GrantsTo returns the grants that decide an action of the program, or of a
// view that has its owner's rights. With none, every row is within reach.
func (t *Table) GrantsTo(action ir.Action, owner bool) []Grant {
	switch {
	case !owner:
		return slices.DeleteFunc(slices.Clone(t.Grants[action]), func(g Grant) bool { return g.ForOperator })
	case t.Forced:
		return t.Grants[action]
	}
	return nil
}

var commands = map[ir.Action]ddl.Command{ir.Read: ddl.Select, ir.Insert: ddl.Insert, ir.Update: ddl.Update, ir.Delete: ddl.Delete}

var (
	// operatorRole matches the roles that exist to pass over the policies.
	operatorRole = regexp.MustCompile(`admin|super|owner|migrat|backup|bypass|maint|service_role|system|^(root|postgres|dba|ops|operator)$`)
	denyAll      = regexp.MustCompile(`(?i)^[\s(]*false[\s)]*$`)
	// sessionNames are how a function asks who is connected. Supabase's functions are under auth.
	sessionNames = strings.Fields("current_setting current_user session_user current_role getsetting pg_has_role auth")
	sessionName  = regexp.MustCompile(`(?i)\b(` + strings.Join(sessionNames, "|") + `)\b`)
)

// aboutTenant reports whether a condition seems to be meant to keep tenants apart.
func (b *builder) aboutTenant(condition string) bool {
	return b.mentionsTenant(condition) || sessionName.MatchString(condition)
}

// seemsSecured reports whether the policies on reading a table are all about tenants.
// Whether they hold is for the engine to say.
func (b *builder) seemsSecured(t *Table) bool {
	isOpen := func(condition string) bool { return !b.aboutTenant(condition) }
	grants := t.GrantsTo(ir.Read, false)
	return len(grants) > 0 && !slices.ContainsFunc(grants, func(g Grant) bool {
		return slices.ContainsFunc(g.Permissive, isOpen) && !slices.ContainsFunc(g.Restrictive, b.aboutTenant)
	})
}

// tenantRoles returns the roles that some policy confines, which the program is taken to have.
func (c *classifier) tenantRoles() map[string]bool {
	roles := map[string]bool{}
	for _, d := range c.declared {
		for _, p := range d.Security.Policies {
			for _, role := range p.Roles {
				roles[role] = roles[role] || c.aboutTenant(p.Using+" "+p.Check)
			}
		}
	}
	return roles
}

// grants returns, for each action, what each role is granted.
func grants(security ddl.Security, tenantRoles map[string]bool) map[ir.Action][]Grant {
	if !security.Enabled {
		return nil
	}
	const everyOtherRole = ""
	roles := []string{everyOtherRole}
	for _, p := range security.Policies {
		roles = append(roles, p.Roles...)
	}
	slices.Sort(roles)
	roles = slices.Compact(roles)
	likely := slices.DeleteFunc(slices.Clone(roles), func(role string) bool { return !tenantRoles[role] })
	if len(likely) == 0 {
		likely = []string{everyOtherRole}
	}
	all := map[ir.Action][]Grant{}
	for action, command := range commands {
		for _, role := range roles {
			if grant, ok := grantOf(security, command, role); ok {
				grant.Doubtful = grant.Doubtful || !slices.Contains(likely, role)
				grant.ForOperator = !tenantRoles[role] && operatorRole.MatchString(role)
				all[action] = append(all[action], grant)
			}
		}
	}
	return all
}

// grantOf fails if the role may reach no row. A program has no statement that
// can never work, so it then runs as another role, or as one that passes over policies.
func grantOf(security ddl.Security, command ddl.Command, role string) (Grant, bool) {
	var grant Grant
	sure, narrowed := false, false
	for _, p := range security.Policies {
		condition := p.Using
		if command == ddl.Insert {
			condition = cmp.Or(p.Check, p.Using)
		}
		forCommand, forRole := p.Command == ddl.All || p.Command == command, p.Roles == nil || slices.Contains(p.Roles, role)
		switch {
		case !forCommand, !forRole, condition == "", denyAll.MatchString(condition):
		case !p.Restrictive:
			grant.Permissive, sure = append(grant.Permissive, condition), sure || !p.Unsure
		case p.Unsure:
			narrowed = true
		default:
			grant.Restrictive = append(grant.Restrictive, condition)
		}
	}
	if security.Unsure || !sure {
		return Grant{Permissive: []string{"true"}, Doubtful: true}, grant.Permissive != nil
	}
	grant.Doubtful = narrowed
	return grant, true
}
