package golang

import (
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// typeInfo is what a type alone says of its values.
type typeInfo struct {
	class ir.Class
	mark  ir.Mark
	// tenantFields locates the tenants in a struct.
	tenantFields []ir.TenantField
	// isTenant is set for the struct that describes a tenant.
	isTenant bool
}

// typeMemory holds what has been found of types. For recursive ones that depends on where the search began.
type typeMemory struct {
	typeFacts  map[types.Type]*typeInfo
	fieldMarks map[*types.Var]ir.Mark
	storeRoles map[*types.TypeName]storeInfo
	shapes     map[types.Type]*ir.Term
}

func newTypeMemory() typeMemory {
	return typeMemory{map[types.Type]*typeInfo{}, map[*types.Var]ir.Mark{}, map[*types.TypeName]storeInfo{}, map[types.Type]*ir.Term{}}
}

func (l *lowerer) info(t types.Type) *typeInfo {
	if info, ok := l.typeFacts[t]; ok {
		return info
	}
	info := &typeInfo{class: l.classify(t)}
	l.typeFacts[t] = info // recursive types see it unmarked
	if info.class.Is(ir.Context | ir.Error | ir.Bool | ir.Function | ir.Request) {
		return info
	}
	switch u := types.Unalias(t).(type) {
	case *types.Pointer:
		elem := l.info(u.Elem())
		info.mark, info.tenantFields, info.isTenant = elem.mark, elem.tenantFields, elem.isTenant
		info.class |= elem.class & ir.Payload
	case *types.Slice:
		if elem := l.info(u.Elem()); elem.isTenant || elem.mark != 0 && elem.mark&ir.Holder == 0 {
			info.mark = elem.mark | ir.Several
		}
	case *types.Struct:
		l.describeStruct(info, "", u)
	case *types.Named:
		obj := u.Obj()
		fields, isStruct := u.Underlying().(*types.Struct)
		switch {
		case declared(l.Config.Tenant.Types, obj) && (!isStruct || !hasID(fields)):
			info.mark = ir.Mark(ir.Outer)
		case !l.own(obj.Pkg()):
			if l.isJob(obj) {
				info.mark = ir.Entity // a stored row, whose ids came with its tenant
			}
		case isStruct && !words.IsSettings(obj.Name()):
			name := obj.Name()
			if declared(l.Config.Tenant.Types, obj) {
				name = l.Words.Word(ir.Outer)
			}
			if words.IsPayloadType(name) {
				info.class |= ir.Payload
			}
			l.describeStruct(info, name, fields)
		case info.class.Is(ir.Text|ir.Numeric) || isArray(u):
			info.mark = ir.Mark(l.Words.Tenant(obj.Name()))
		}
	}
	return info
}

func (l *lowerer) isJob(obj *types.TypeName) bool {
	if obj.Pkg() == nil {
		return false
	}
	entry := l.Catalog.Lookup(obj.Pkg().Path() + "#" + obj.Name())
	return entry != nil && entry.Role == catalog.Job
}

func (l *lowerer) describeStruct(info *typeInfo, name string, fields *types.Struct) {
	own := l.Words.Result(name)
	if own != 0 && words.IsID(name) && fields.NumFields() > 0 {
		info.mark = ir.Mark(own) // a wrapper such as TenantID
		return
	}
	info.isTenant = own != 0 && hasID(fields)
	if info.isTenant {
		info.mark = ir.Mark(own) | ir.Holder
	}
	for i := range fields.NumFields() {
		field := fields.Field(i)
		mark := l.declaredMark(fields, i)
		inner := l.info(field.Type())
		switch {
		case mark.Boundary() == 0 || mark&ir.Several != 0:
			continue
		case mark&ir.Holder == 0:
			info.tenantFields = append(info.tenantFields, ir.TenantField{Path: []string{field.Name()}, Mark: mark})
		case field.Embedded() || inner.isTenant && l.Words.Tenant(field.Name()) != 0 || words.IsRequest(field.Name()) || isIdentity(field.Type()) && !hasID(fields):
			for _, nested := range inner.tenantFields {
				if !inner.isTenant {
					info.tenantFields = append(info.tenantFields, ir.TenantField{Path: append([]string{field.Name()}, nested.Path...), Mark: nested.Mark})
				}
			}
		default:
			continue
		}
		info.mark |= ir.Mark(mark.Boundary()) | ir.Holder
	}
	// Beside TenantID, a field such as CreatedByTenantID is only a reference.
	var plain ir.Boundary
	for _, field := range info.tenantFields {
		plain |= l.Words.Exactly(field.Path[len(field.Path)-1])
	}
	info.tenantFields = slices.DeleteFunc(info.tenantFields, func(field ir.TenantField) bool {
		return field.Mark.Boundary()&plain != 0 && l.Words.Exactly(field.Path[len(field.Path)-1]) == 0
	})
	if info.mark != 0 && !info.isTenant && hasID(fields) && !words.IsRequest(name) {
		info.mark |= ir.Entity
	}
}

func isIdentity(t types.Type) bool {
	named := namedOf(t)
	return named != nil && words.IsIdentity(named.Obj().Name())
}

// hasID reports whether a struct has an id of its own.
func hasID(fields *types.Struct) bool {
	for field := range fields.Fields() {
		if name := strings.ToLower(field.Name()); name == "id" || name == "uuid" || name == "uid" {
			return true
		}
		if inner, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() && hasID(inner) {
			return true
		}
	}
	return false
}

// mark returns what its name and its type say of a variable.
func (l *lowerer) mark(name string, t types.Type) ir.Mark {
	if mark := l.info(t).mark; mark != 0 {
		return mark
	}
	mark := l.nameMark(l.Words.Tenant(name), t)
	if mark == 0 && isSlice(t) && !l.info(t).class.Is(ir.Text) {
		mark = l.nameMark(l.Words.Table(name), t) // orgs
	}
	if !strings.HasSuffix(name, "s") {
		mark &^= ir.Several // a variadic parameter that makes one tenant optional
	}
	return mark
}

// nameMark returns the mark of a value whose name has the boundary b, if its type can be a tenant.
func (l *lowerer) nameMark(b ir.Boundary, t types.Type) ir.Mark {
	if b == 0 || l.info(t).class.Is(ir.Context|ir.Error|ir.Bool|ir.Function|ir.Request) {
		return 0
	}
	switch u := deref(t).Underlying().(type) {
	case *types.Basic, *types.Array:
		return ir.Mark(b)
	case *types.Interface:
		if u.NumMethods() == 0 {
			return ir.Mark(b)
		}
	case *types.Slice:
		if l.info(t).class.Is(ir.Text) {
			return ir.Mark(b)
		}
		if mark := l.nameMark(b, u.Elem()); mark != 0 {
			return mark | ir.Several
		}
	case *types.Struct:
		if named := namedOf(t); named != nil && wrapsScalar(u) && !words.IsSettings(named.Obj().Name()) {
			return ir.Mark(b)
		}
	}
	return 0
}

// wrapsScalar reports whether a struct is one plain value, as sql.NullString is.
func wrapsScalar(fields *types.Struct) bool {
	const maxFields = 2
	if fields.NumFields() == 0 || fields.NumFields() > maxFields {
		return false
	}
	switch first := fields.Field(0).Type().Underlying().(type) {
	case *types.Basic, *types.Array:
		return true
	case *types.Struct:
		return wrapsScalar(first)
	}
	return false
}

// declaredMark returns what a field's name, tag and type say.
func (l *lowerer) declaredMark(fields *types.Struct, i int) ir.Mark {
	field := fields.Field(i)
	if field.Embedded() {
		return l.info(field.Type()).mark
	}
	if mark := l.mark(field.Name(), field.Type()); mark != 0 {
		return mark
	}
	b := l.usage[noteKey{tenantField, l.fieldName(field)}].Boundary
	if tag := reflect.StructTag(fields.Tag(i)); b == 0 && tag != "" {
		for _, key := range []string{"json", "db", "bson", "bun", "gorm"} {
			name, _, _ := strings.Cut(strings.ReplaceAll(tag.Get(key), ";", ","), ",")
			b |= l.Words.Exactly(strings.TrimPrefix(name, "column:"))
		}
	}
	return l.nameMark(b, field.Type())
}

// fieldMark returns the mark of field i of a struct or of a pointer to one.
func (l *lowerer) fieldMark(owner types.Type, i int) ir.Mark {
	field := fieldOf(owner, i)
	if field == nil {
		return 0
	}
	mark, ok := l.fieldMarks[field]
	if ok {
		return mark
	}
	fields := structOf(owner)
	named := namedOf(owner)
	switch info := l.info(owner); {
	case info.isTenant && (words.IdentifiesTenant(field.Name()) || field.Embedded() && isIDHolder(field.Type())):
		mark = ir.Mark(l.Words.Result(named.Obj().Name()))
		if mark == 0 {
			mark = ir.Mark(ir.Outer)
		}
	case named != nil && words.IsSettings(named.Obj().Name()):
	default:
		mark = l.declaredMark(fields, i)
	}
	if mark == 0 && named != nil && strings.EqualFold(field.Name(), "id") && !words.IsRequest(named.Obj().Name()) {
		mark = ir.RowOwn
	}
	if mark == 0 && named != nil && l.own(named.Obj().Pkg()) {
		hasRows := l.holdsRowsByKey(named.Obj().Name()+" "+field.Name(), field.Type())
		shared := l.isShared(named) || l.usage.has(memo, l.fieldName(field)) || hasRows && (words.IsRepository(named.Obj().Name()) || l.servesTenants(named))
		mark = l.containerMark(field.Name(), field.Type(), shared, l.storeOf(named).is(ir.Memory))
		isCache := containerClass(deref(field.Type())) != 0 || isNamed(field.Type(), "golang.org/x/sync/singleflight", "Group")
		if (mark != 0 || isCache) && l.isTenantsOwn(named) {
			mark |= ir.PerTenant
		} else if mark == ir.LongLived && hasRows {
			mark |= ir.Tabular
		}
	}
	l.fieldMarks[field] = mark
	return mark
}

// holdsData reports whether values of a type can carry anything from one request to another.
func holdsData(t types.Type) bool {
	if named := namedOf(t); named != nil && named.Obj().Pkg() != nil && (named.Obj().Pkg().Path() == "sync" && named.Obj().Name() != "Map" || named.Obj().Pkg().Path() == "time") {
		return false
	}
	switch u := t.Underlying().(type) {
	case *types.Struct:
		return u.NumFields() > 0
	case *types.Slice:
		return namedOf(u.Elem()) == namedOf(t) && namedOf(t) != nil || holdsData(u.Elem())
	case *types.Chan, *types.Signature:
		return false
	}
	return true
}

func isTextList(t types.Type) bool {
	list, ok := t.Underlying().(*types.Slice)
	if !ok {
		return false
	}
	named := namedOf(list.Elem())
	return classOf(list.Elem()).Is(ir.Text) || named != nil && words.IsMessageType(named.Obj().Name())
}

func isIDHolder(t types.Type) bool {
	fields := structOf(t)
	return fields != nil && fields.NumFields() == 1 && hasID(fields)
}

// shapeOf returns a struct's description.
func (l *lowerer) shapeOf(t types.Type) *ir.Term {
	if l.shapes[t] == nil {
		l.shapes[t] = ir.Shape(l.shapeFields(t))
	}
	return l.shapes[t]
}

// shapeFields returns the exported fields of a struct, with those of the structs that it embeds.
func (l *lowerer) shapeFields(t types.Type) (fields []ir.ShapeField, marks []ir.Mark) {
	var add func(t types.Type, path []string)
	add = func(t types.Type, path []string) {
		const maxEmbedding = 4
		s := structOf(t)
		for i := 0; s != nil && i < s.NumFields(); i++ {
			field := s.Field(i)
			at := append(slices.Clone(path), field.Name())
			inner := structOf(field.Type())
			if field.Embedded() && inner != nil && inner.NumFields() > 0 && len(path) < maxEmbedding {
				add(field.Type(), at)
				if s.Tag(i) == "" {
					continue
				}
			}
			if field.Exported() {
				fields = append(fields, ir.ShapeField{Path: at, Tag: s.Tag(i)})
				marks = append(marks, l.fieldMark(t, i)&^(ir.LongLived|ir.Recollects|ir.Tabular|ir.PerTenant))
			}
		}
	}
	add(t, nil)
	return fields, marks
}

// outerField returns the path to a struct's one field for the tenant, or nil.
func (info *typeInfo) outerField() (path []string) {
	for _, field := range info.tenantFields {
		if field.Mark.Boundary()&ir.Outer == 0 {
			continue
		}
		if path != nil {
			return nil
		}
		path = field.Path
	}
	return path
}
