package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jinzhu/inflection"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/schema/gosource"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// An index finds the declarations of the module's Go files by name.
type index struct {
	packages  map[string][]*file
	parsed    map[string]bool // packages of which no file is merely skimmed
	structs   map[gosource.Ref][]gosource.Field
	constants map[gosource.Ref]string
}

func newIndex(files []*file) *index {
	x := &index{map[string][]*file{}, map[string]bool{}, map[gosource.Ref][]gosource.Field{}, map[gosource.Ref]string{}}
	for _, f := range files {
		if f.pkg != "" {
			x.packages[f.pkg] = append(x.packages[f.pkg], f)
			x.add(f)
		}
	}
	return x
}

func (x *index) add(f *file) {
	for _, s := range f.facts.Structs {
		x.structs[gosource.Ref{Package: f.pkg, Name: s.Name}] = s.Fields
	}
	for _, c := range f.facts.Constants {
		x.constants[gosource.Ref{Package: f.pkg, Name: c.Name}] = c.Value
	}
}

// complete adds the declarations of a package's skimmed files. A base struct
// needs no tag, so only a model's embedding it shows that it matters.
func (x *index) complete(pkg string) {
	if x.parsed[pkg] {
		return
	}
	x.parsed[pkg] = true
	for _, f := range x.packages[pkg] {
		if f.facts.Skimmed && !f.facts.Declared {
			whole := *f
			whole.read(false)
			f.facts.Structs, f.facts.Constants, f.facts.Declared = whole.facts.Structs, whole.facts.Constants, true
			x.add(f)
		}
	}
}

func (x *index) fields(ref gosource.Ref) []gosource.Field {
	if x.structs[ref] == nil {
		x.complete(ref.Package)
	}
	return x.structs[ref]
}

func (x *index) constant(ref gosource.Ref) string {
	if x.constants[ref] == "" {
		x.complete(ref.Package)
	}
	return x.constants[ref]
}

// A model is a struct that is stored in a table.
type model struct {
	ref gosource.Ref
	orm gosource.ORM
	// table is the name that the code gives the table, if it gives one.
	table string
	// stored is set if the struct is handed to its library, and migrated if the table is made from it.
	stored, migrated bool
	// historic is set for a struct that a migration declares, as the table then was.
	historic bool
}

// A mapper turns models into tables.
type mapper struct {
	*builder
	*index
	naming gosource.Naming
	// known holds the names of tables and collections by their nounKey.
	known  map[string]string
	byType map[gosource.Ref]*model
	hooks  []hook
}

func snake(name string) string { return strings.Join(words.Split(name), "_") }

// nounKey is the same for a name in any spelling and number.
func nounKey(name string) string {
	parts := words.Split(name)
	if len(parts) == 0 {
		return ""
	}
	last := parts[len(parts)-1]
	// The inflection package takes 50 µs a word, and most need none of it.
	if strings.HasSuffix(last, "es") || last == "people" || last == "children" {
		last = inflection.Singular(last)
	}
	return strings.Join(parts[:len(parts)-1], "") + strings.TrimSuffix(words.Singular(last), "e")
}

// addModels adds the tables that Go types describe, and maps the types to their tables.
func (b *builder) addModels() {
	m := &mapper{builder: b, index: newIndex(b.files), known: map[string]string{}, byType: map[gosource.Ref]*model{}}
	for _, f := range b.files {
		m.survey(f)
	}
	for _, t := range b.db.Tables() {
		m.known[nounKey(t.Name)] = t.Name
	}
	m.addEnt()
	models := m.findModels()
	tables := make([]*ddl.Table, len(models))
	embedded := map[gosource.Ref]bool{}
	for i, mod := range models {
		tables[i] = m.structTable(mod)
		for _, f := range m.structs[mod.ref] {
			embedded[f.Type] = embedded[f.Type] || f.Embedded
		}
	}
	for i, mod := range models {
		// A struct that others embed is only a part, unless something shows that it has a table.
		if t := tables[i]; !embedded[mod.ref] || mod.stored || mod.table != "" || t.PrimaryKey() != nil || m.db.Table(t.Name) != nil {
			m.install(mod, t)
		}
	}
	for _, mod := range models {
		m.addRelations(mod)
	}
}

func (m *mapper) survey(f *file) {
	m.naming = cmp.Or(m.naming, f.facts.Naming)
	for _, name := range f.facts.Collections {
		m.known[nounKey(name)] = name
	}
	for _, use := range f.facts.Uses {
		m.known[nounKey(use.Table)] = use.Table
	}
	m.surveyHooks(f)
}

// findModels returns the structs that are stored, those in use today first.
func (m *mapper) findModels() []*model {
	var models []*model
	add := func(ref gosource.Ref, orm gosource.ORM, f *file) *model {
		if m.byType[ref] == nil {
			m.byType[ref] = &model{ref: ref, orm: orm, historic: f.pkg == ref.Package && strings.Contains(ref.Package[strings.LastIndexByte(ref.Package, '/')+1:], "migrat")}
			models = append(models, m.byType[ref])
		}
		return m.byType[ref]
	}
	for _, f := range m.files {
		for _, s := range f.facts.Structs {
			ref := gosource.Ref{Package: f.pkg, Name: s.Name}
			if orm := m.ormOf(s.Fields, 0); orm != "" && !f.facts.Skimmed {
				add(ref, orm, f)
			} else if f.facts.Sqlc && !strings.HasPrefix(s.Name, "Null") {
				add(ref, gosource.Sqlc, f)
			}
		}
	}
	for _, f := range m.files {
		for _, stored := range f.facts.Stored {
			if m.fields(stored.Type) != nil {
				mod := add(stored.Type, gosource.Gorm, f)
				mod.orm, mod.stored, mod.migrated = gosource.Gorm, true, mod.migrated || stored.Migrated
			}
		}
		for _, name := range f.facts.TableNames {
			if ref := (gosource.Ref{Package: f.pkg, Name: name.Type}); m.fields(ref) != nil {
				orm := gosource.Gorm
				if name.Collection {
					orm = gosource.Bson
				}
				add(ref, orm, f).table = cmp.Or(name.Value, m.constant(name.Constant))
			}
		}
	}
	rank := func(mod *model) int {
		switch {
		case mod.historic:
			return 2
		case mod.migrated || mod.table != "":
			return 0
		}
		return 1
	}
	slices.SortStableFunc(models, func(a, b *model) int { return rank(a) - rank(b) })
	return models
}

// maxEmbedding bounds embedded structs, which may form a circle through pointers.
const maxEmbedding = 5

// ormOf returns the library that a struct's tags or embedded types are for, or "".
func (m *mapper) ormOf(fields []gosource.Field, depth int) gosource.ORM {
	for _, orm := range []gosource.ORM{gosource.Gorm, gosource.Bun, gosource.Xorm, gosource.Pg, gosource.Boil, gosource.Bson} {
		for _, f := range fields {
			if _, tagged := f.Tag.Lookup(string(orm)); tagged || baseOf(f) == orm {
				return orm
			}
		}
	}
	for _, f := range fields {
		if f.Embedded && depth < maxEmbedding {
			// Only tags decide, and those are in no skimmed file.
			if orm := m.ormOf(m.structs[f.Type], depth+1); orm != "" {
				return orm
			}
		}
	}
	return ""
}

// baseOf returns the library whose base struct a field embeds, or "".
func baseOf(f gosource.Field) gosource.ORM {
	switch {
	case !f.Embedded:
	case f.Type.Name == "Model" && strings.HasSuffix(f.Type.Package, "/gorm"):
		return gosource.Gorm
	case f.Type.Name == "BaseModel" && strings.Contains(f.Type.Package, "uptrace/bun"):
		return gosource.Bun
	}
	return ""
}

// defaultName returns the table of a type that names none: the known one that
// it is spelled like, or else the library's choice.
func (m *mapper) defaultName(typeName string, orm gosource.ORM) string {
	name := inflection.Plural(snake(typeName))
	if orm == gosource.Gorm {
		if m.naming.Singular {
			name = snake(typeName)
		}
		name = m.naming.Prefix + name
	}
	if orm == gosource.Xorm {
		name = snake(typeName)
	}
	if m.db.Table(name) != nil {
		return name
	}
	return cmp.Or(m.known[nounKey(name)], name)
}

// install adds a model's table. SQL migrations win, unless the model itself
// makes the table. DDL in Go code is often only part of the story.
func (m *mapper) install(mod *model, t *ddl.Table) {
	t.Name = t.Name[strings.LastIndexByte(t.Name, '.')+1:]
	existing := m.db.Table(t.Name)
	switch {
	case existing == nil && len(t.Columns) == 0:
		return
	case existing == nil, mod.migrated, !m.settled[existing] && (!mod.historic || m.origins[existing] == FromModels):
		m.declare(t, FromModels)
	}
	t = m.db.Table(t.Name)
	m.models[mod.ref.String()] = t
	// A model may serve both libraries, and bun's hooks are all methods of models.
	for _, orm := range []ORM{mod.orm, Bun} {
		m.attachHooks(t, orm, func(on gosource.Ref) bool { return m.isOrEmbeds(mod.ref, on, 0) })
	}
}
