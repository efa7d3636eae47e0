package schema

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
)

// A Function is one that the migrations declare.
type Function struct {
	Params []string
	// Result is the expression that it computes, if it does nothing else.
	Result string
	// AsksSession is set if it depends on the session's settings or role.
	AsksSession bool
	// TouchesTenants is set if it may use a table that is not known to be shared.
	TouchesTenants bool
}

func (c *classifier) functions(routines map[string]ddl.Routine) map[string]Function {
	users := map[string][]string{}
	for name, routine := range routines {
		for _, used := range routine.Names() {
			users[used] = append(users[used], name)
		}
	}
	touching := slices.Clone(users["execute"]) // SQL that is built at run time may name any table
	for _, d := range c.declared {
		if t := c.Table(d.Name); t == nil || t.Class != Shared {
			touching = append(touching, users[key(d.Name)]...)
		}
	}
	asksSession, touchesTenants := reachable(slices.Clone(sessionNames), users), reachable(touching, users)
	all := map[string]Function{}
	for name, routine := range routines {
		all[name] = Function{Params: routine.Params, Result: routine.Result(), AsksSession: asksSession[name], TouchesTenants: touchesTenants[name]}
	}
	return all
}
