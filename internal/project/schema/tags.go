package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/schema/gosource"
)

// A tag is a field's struct tag, in terms that all the libraries share.
type tag struct {
	column, table   string
	skip, primary   bool
	inline          bool
	prefix          string
	uniqueIn        []string // names of unique keys; "" for one of this column alone
	serialized      bool     // stored in one column, whatever its type
	relation        bool
	foreignKey      string // the column, of either side, that holds the relation
	inheritsTable   bool
	joinTable       string
	embeddedIsField bool
}

func readTag(orm gosource.ORM, f gosource.Field) tag {
	text := f.Tag.Get(string(orm))
	switch orm {
	case gosource.Gorm:
		return gormTag(text)
	case gosource.Bun:
		return bunTag(text, baseOf(f) == orm)
	case gosource.Pg:
		return bunTag(text, f.Name == "tableName")
	case gosource.Xorm:
		return xormTag(text)
	case gosource.Boil:
		name, _, _ := strings.Cut(text, ",")
		return tag{column: name, skip: name == "-", serialized: true}
	case gosource.Bson:
		name, options, _ := strings.Cut(text, ",")
		return tag{
			column: cmp.Or(name, strings.ToLower(f.Name)), skip: name == "-", primary: name == "_id",
			inline: strings.Contains(options, "inline"), embeddedIsField: true, serialized: true,
		}
	}
	return tag{serialized: true}
}

func gormTag(text string) tag {
	var t tag
	writable := true
	for option := range strings.SplitSeq(text, ";") {
		key, value, _ := strings.Cut(strings.TrimSpace(option), ":")
		name, settings, _ := strings.Cut(value, ",")
		switch strings.ReplaceAll(strings.ToLower(key), "_", "") {
		case "-":
			t.skip = true
		case "->":
			writable = strings.Contains(text, "<-")
		case "column":
			t.column = value
		case "primarykey":
			t.primary = value != "false"
		case "embedded":
			t.inline = true
		case "embeddedprefix":
			t.prefix = value
		case "unique":
			t.uniqueIn = append(t.uniqueIn, "")
		case "uniqueindex", "index":
			if strings.EqualFold(key, "index") && !strings.Contains(strings.ToLower(settings), "unique") {
				continue
			}
			if _, composite, ok := strings.Cut(settings, "composite:"); ok && name == "" {
				name, _, _ = strings.Cut(composite, ",")
			}
			t.uniqueIn = append(t.uniqueIn, name)
		case "type", "serializer":
			t.serialized = true
		case "foreignkey":
			t.relation, t.foreignKey = true, snake(name)
		case "many2many":
			t.relation, t.joinTable = true, value
		}
	}
	// A read-only field is usually filled by a join.
	t.skip = t.skip || !writable && !t.primary
	return t
}

func xormTag(text string) tag {
	t := tag{serialized: true}
	previous := ""
	for option := range strings.FieldsSeq(text) {
		switch key, argument, _ := strings.Cut(strings.ToLower(option), "("); {
		case key == "-", key == "<-":
			t.skip = true
		case key == "pk":
			t.primary = true
		case key == "extends":
			t.inline = true
		case key == "unique":
			t.uniqueIn = append(t.uniqueIn, strings.TrimSuffix(argument, ")"))
		case strings.HasPrefix(key, "'") && !strings.EqualFold(previous, "default"):
			t.column = strings.Trim(option, "'")
		}
		previous = option
	}
	return t
}

func bunTag(text string, base bool) tag {
	t := tag{skip: text == "-", serialized: true}
	for i, option := range strings.Split(text, ",") {
		switch key, value, valued := strings.Cut(strings.TrimSpace(option), ":"); {
		case i == 0 && !valued && base:
			t.table = key
		case i == 0 && !valued:
			t.column = key
		case key == "table":
			t.table = value
		case key == "column":
			t.column = value
		case key == "pk":
			t.primary = true
		case key == "unique":
			t.uniqueIn = append(t.uniqueIn, value)
		case key == "embed":
			t.inline, t.prefix = true, value
		case key == "scanonly":
			t.skip = true
		case key == "extend" || key == "inherit":
			t.inheritsTable = true
		case key == "rel" || key == "m2m":
			t.relation = true
		case key == "join":
			own, other, _ := strings.Cut(value, "=")
			if t.foreignKey = other; strings.Contains(text, "belongs-to") {
				t.foreignKey = own
			}
		}
	}
	return t
}

// A member is a field of a model, or of a struct that it embeds.
type member struct {
	gosource.Field
	tag
}

// members flattens a struct. It reports whether every embedded struct was in sight.
func (m *mapper) members(orm gosource.ORM, ref gosource.Ref, prefix string, depth int) (members []member, whole bool) {
	fields := m.fields(ref)
	whole = fields != nil
	for _, f := range fields {
		switch t := readTag(orm, f); {
		case t.skip:
		case baseOf(f) == gosource.Bun, f.Name == "tableName":
			members = append(members, member{f, tag{table: t.table, skip: true}})
		case baseOf(f) == gosource.Gorm:
			for _, column := range []string{"id", "created_at", "updated_at", "deleted_at"} {
				members = append(members, member{tag: tag{column: column}})
			}
		case t.inline || f.Embedded && !t.embeddedIsField:
			if depth < maxEmbedding && f.Type != ref {
				inner, ok := m.members(orm, f.Type, prefix+t.prefix, depth+1)
				if t.inheritsTable {
					inner = append(inner, member{tag: tag{table: m.defaultName(f.Type.Name, orm), skip: true}})
				}
				members, whole = append(members, inner...), whole && ok
			}
		default:
			t.relation = t.relation || !t.serialized && t.column == "" && m.byType[f.Type] != nil
			t.column = prefix + cmp.Or(t.column, snake(f.Name))
			members = append(members, member{f, t})
		}
	}
	return members, whole
}

// structTable returns the table that a model describes.
func (m *mapper) structTable(mod *model) *ddl.Table {
	if viewed := m.viewedBy(mod); viewed != nil {
		return m.structTable(viewed)
	}
	members, whole := m.members(mod.orm, mod.ref, "", 0)
	t := &ddl.Table{Name: mod.table, Partial: !whole || mod.historic}
	var primary []string
	var unique []ddl.Key
	for _, f := range members {
		if t.Name = cmp.Or(t.Name, f.table); f.skip || f.relation {
			continue
		}
		if t.Learn(f.column); f.primary && !slices.Contains(primary, f.column) {
			primary = append(primary, f.column)
		}
		for _, name := range f.uniqueIn {
			i := slices.IndexFunc(unique, func(key ddl.Key) bool { return name != "" && key.Name == name })
			if i < 0 {
				i, unique = len(unique), append(unique, ddl.Key{Kind: ddl.Unique, Name: name})
			}
			unique[i].Columns = append(unique[i].Columns, f.column)
		}
	}
	switch {
	case primary != nil:
	case mod.orm == gosource.Bson:
		t.Learn("_id")
		primary = []string{"_id"}
	case t.Has("id"):
		primary = []string{"id"}
	}
	t.AddKey(ddl.Key{Kind: ddl.Primary, Columns: primary})
	t.Keys = append(t.Keys, unique...)
	t.Name = cmp.Or(t.Name, m.embeddedName(mod.ref, 0), m.defaultName(mod.ref.Name, mod.orm))
	return t
}

// viewedBy returns the migrated model whose table a struct gets by embedding, or nil.
// The struct's further fields are then those of a join, and no columns of that table.
func (m *mapper) viewedBy(mod *model) *model {
	for _, f := range m.structs[mod.ref] {
		if inner := m.byType[f.Type]; f.Embedded && inner != nil && inner.table != "" && inner.migrated && !mod.migrated && mod.table == "" {
			return inner
		}
	}
	return nil
}

// embeddedName returns what a TableName method returns that a struct gets by embedding.
func (m *mapper) embeddedName(ref gosource.Ref, depth int) string {
	for _, f := range m.structs[ref] {
		if inner := m.byType[f.Type]; f.Embedded && inner != nil && depth < maxEmbedding {
			if name := cmp.Or(inner.table, m.embeddedName(f.Type, depth+1)); name != "" {
				return name
			}
		}
	}
	return ""
}

// addRelations turns a model's associations into foreign keys.
func (m *mapper) addRelations(mod *model) {
	own := m.models[mod.ref.String()]
	members, _ := m.members(mod.orm, mod.ref, "", 0)
	for _, f := range members {
		other := m.models[f.Type.String()]
		if !f.relation || own == nil || other == nil {
			continue
		}
		m.relate(own.Name, f.Name, other.Name)
		ownID := snake(mod.ref.Name) + "_id"
		switch belongsTo, has := cmp.Or(f.foreignKey, snake(f.Name)+"_id"), cmp.Or(f.foreignKey, ownID); {
		case f.joinTable != "":
			if m.db.Table(f.joinTable) == nil {
				join := &ddl.Table{Name: f.joinTable}
				join.Learn(ownID, snake(f.Type.Name)+"_id")
				m.declare(join, FromModels)
				link(join, ownID, own)
				link(join, snake(f.Type.Name)+"_id", other)
			}
		case !f.List && own.Has(belongsTo) && belongsTo != "id":
			link(own, belongsTo, other)
		case other.Has(has) && has != "id":
			link(other, has, own)
		}
	}
}

func link(child *ddl.Table, column string, parent *ddl.Table) {
	child.AddKey(ddl.Key{Kind: ddl.Foreign, Columns: []string{column}, Table: parent.Name})
}
