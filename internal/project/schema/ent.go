package schema

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/schema/gosource"
)

// An entity is an ent schema with its mixins folded in.
type entity struct {
	gosource.EntSchema
	// parts holds the schema's type and those of its mixins.
	parts []gosource.Ref
	// whole is set if every mixin was in sight.
	whole bool
	// generated is the package of the generated code.
	generated string
}

// addEnt adds ent's tables: as generated for its migrations, or else from the schemas.
func (m *mapper) addEnt() {
	generated := map[string]string{} // packages by entity
	written := map[gosource.Ref][]gosource.EntSchema{}
	complete := map[string]bool{} // tables
	for _, f := range m.files {
		for _, t := range f.facts.EntTables {
			// Facts outlive this run, so the database gets a copy.
			table := &ddl.Table{Name: t.Name, Keys: slices.Clone(t.Keys)}
			table.Learn(t.Columns...)
			m.declare(table, FromModels)
			complete[t.Name] = true
		}
		if name := f.facts.EntEntity; name != "" {
			generated[name] = f.pkg
			if t := m.db.Table(m.generatedTable(f.pkg, name)); t != nil {
				m.models[f.pkg+"."+name] = t
			}
		}
		for _, s := range f.facts.EntSchemas {
			ref := gosource.Ref{Package: f.pkg, Name: s.Name}
			written[ref] = append(written[ref], s)
		}
	}
	var entities []*entity
	byName := map[string]*entity{}
	for _, f := range m.files {
		for _, s := range f.facts.Structs {
			if embeds(s.Fields, "entgo.io/ent") {
				e := &entity{whole: true, generated: cmp.Or(generated[s.Name], path.Dir(f.pkg))}
				m.fold(e, gosource.Ref{Package: f.pkg, Name: s.Name}, written)
				e.Name = s.Name
				e.Table = cmp.Or(m.generatedTable(e.generated, e.Name), e.Table, m.defaultName(e.Name, gosource.Ent))
				entities, byName[e.Name] = append(entities, e), e
			}
		}
	}
	for _, e := range entities {
		if !complete[e.Table] {
			m.declare(e.table(byName, entities), FromModels)
		}
		t := m.db.Table(e.Table)
		m.models[e.generated+"."+e.Name] = t
		m.attachHooks(t, Ent, func(on gosource.Ref) bool { return on.Name == e.Name || slices.Contains(e.parts, on) })
		for _, edge := range e.Edges {
			if target := byName[edge.Target]; target != nil {
				m.relate(e.Table, edge.Name, target.Table)
			}
		}
	}
}

func (m *mapper) generatedTable(pkg, entity string) string {
	return m.constants[gosource.Ref{Package: pkg + "/" + strings.ToLower(entity), Name: "Table"}]
}

func embeds(fields []gosource.Field, pkg string) bool {
	return slices.ContainsFunc(fields, func(f gosource.Field) bool {
		return f.Embedded && f.Type == gosource.Ref{Package: pkg, Name: "Schema"}
	})
}

// fold adds a schema or a mixin to an entity.
func (m *mapper) fold(e *entity, ref gosource.Ref, written map[gosource.Ref][]gosource.EntSchema) {
	if slices.Contains(e.parts, ref) {
		return
	}
	e.parts = append(e.parts, ref)
	if m.structs[ref] == nil && !strings.HasPrefix(ref.Package, "entgo.io/") {
		e.whole = false
	}
	for _, f := range m.structs[ref] {
		if f.Embedded {
			m.fold(e, f.Type, written)
		}
	}
	for _, s := range written[ref] {
		e.Table = cmp.Or(e.Table, s.Table)
		e.Fields = append(e.Fields, s.Fields...)
		e.Unique = append(e.Unique, s.Unique...)
		e.Edges = append(e.Edges, s.Edges...)
		for _, mixin := range s.Mixins {
			m.fold(e, mixin, written)
		}
	}
}

func (e *entity) table(byName map[string]*entity, all []*entity) *ddl.Table {
	t := &ddl.Table{Name: e.Table, Partial: !e.whole || slices.Contains(e.Fields, ddl.Hole)}
	t.Learn("id")
	t.Learn(slices.DeleteFunc(slices.Clone(e.Fields), func(name string) bool { return name == ddl.Hole })...)
	t.AddKey(ddl.Key{Kind: ddl.Primary, Columns: []string{"id"}})
	refer := func(column string, parent *entity) {
		t.Learn(column)
		t.AddKey(ddl.Key{Kind: ddl.Foreign, Columns: []string{column}, Table: parent.Table})
	}
	edgeColumns := map[string]string{}
	for _, edge := range e.Edges {
		target := byName[edge.Target]
		if target == nil || !edge.Unique {
			continue
		}
		switch {
		case edge.Field != "":
			edgeColumns[edge.Name] = edge.Field
		case edge.Inverse != "":
			edgeColumns[edge.Name] = snake(target.Name) + "_" + edge.Inverse
		case target.inverse(e, edge.Name) != nil && target.inverse(e, edge.Name).Unique:
			continue // one to one: the other side holds the column
		default:
			edgeColumns[edge.Name] = snake(e.Name) + "_" + edge.Name
		}
		refer(edgeColumns[edge.Name], target)
	}
	for _, parent := range all {
		for _, edge := range parent.Edges {
			if edge.Target == e.Name && edge.Inverse == "" && !edge.Unique && e.inverse(parent, edge.Name) == nil {
				refer(snake(parent.Name)+"_"+edge.Name, parent)
			}
		}
	}
	for _, names := range e.Unique {
		key := ddl.Key{Kind: ddl.Unique}
		for _, name := range names {
			key.Columns = append(key.Columns, cmp.Or(edgeColumns[name], name))
		}
		t.AddKey(key)
	}
	return t
}

// inverse returns the edge that refers back to an edge of another entity, or nil.
func (e *entity) inverse(other *entity, name string) *gosource.EntEdge {
	for i, edge := range e.Edges {
		if edge.Target == other.Name && edge.Inverse == name {
			return &e.Edges[i]
		}
	}
	return nil
}
