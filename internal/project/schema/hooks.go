package schema

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/schema/gosource"
)

type (
	// ORM names a library that has hooks.
	ORM = gosource.ORM
	// Calls is a set of the kinds of call that a hook can run for.
	Calls = gosource.Calls
)

// The libraries that have hooks.
const (
	Gorm = gosource.Gorm
	Bun  = gosource.Bun
	Ent  = gosource.Ent
)

// The kinds of call.
const (
	Queries = gosource.Queries
	Rows    = gosource.Rows
	Creates = gosource.Creates
	Updates = gosource.Updates
	Deletes = gosource.Deletes
)

// Hooks says for which calls of each library a hook restricts a table, or tags its new rows.
type Hooks map[ORM]Calls

// A hook is a gosource.Hook that mentions the tenant.
type hook struct {
	orm   ORM
	calls Calls
	on    gosource.Ref
}

func (m *mapper) surveyHooks(f *file) {
	for _, h := range f.facts.Hooks {
		if h.Calls != 0 && slices.ContainsFunc(h.Mentions, m.mentionsTenant) {
			m.hooks = append(m.hooks, hook{h.ORM, h.Calls, gosource.Ref{Package: f.pkg, Name: h.Type}})
		}
	}
}

// attachHooks gives a table the library's hooks that are for all models, or for a type that applies.
func (m *mapper) attachHooks(t *ddl.Table, orm ORM, applies func(gosource.Ref) bool) {
	for _, h := range m.hooks {
		if h.orm != orm || h.on.Name != "" && !applies(h.on) {
			continue
		}
		if m.hooked[t] == nil {
			m.hooked[t] = Hooks{}
		}
		m.hooked[t][orm] |= h.calls
	}
}

// isOrEmbeds reports whether a struct has the methods of another.
func (m *mapper) isOrEmbeds(ref, other gosource.Ref, depth int) bool {
	return ref == other || depth < maxEmbedding && slices.ContainsFunc(m.structs[ref], func(f gosource.Field) bool {
		return f.Embedded && m.isOrEmbeds(f.Type, other, depth+1)
	})
}

// relate records that a field or an edge of one table's model leads to another table.
func (m *mapper) relate(owner, field, target string) {
	owner = key(owner)
	if m.relations[owner] == nil {
		m.relations[owner] = map[string]string{}
	}
	m.relations[owner][snake(field)] = key(target)
}
