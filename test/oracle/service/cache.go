package service

import (
	"fmt"

	"github.com/tenantvet/tenantvet/test/oracle/client"
)

// An entry is what a cache keeps: the result of a scoped read.
type entry struct {
	typ, load string
	subject   string // tells it from the tenant's other entries
}

// cached is a route with a cache in front of a scoped read.
func (r *route) cached() []step {
	t := r.parent
	var e entry
	switch r.pick("cached", "by-id", "by-slug", "list") {
	case "by-id":
		e = entry{t.row(), r.scopedLoad(t).call("id"), r.input("id", client.ID, t, anywhere...)}
	case "by-slug":
		slug := r.input("slug", client.Slug, nil, anywhere...)
		find := r.readOne("Get"+t.noun+"BySlug", t, r.fixed(nil, t.selection("")+" WHERE tenant_id = ? AND slug = ?", "tenantID", slug))
		e = entry{t.row(), find.call(), slug}
	case "list":
		e = entry{t.rows(), r.scopedList(t).call(), `"all"`}
	}
	var steps []step
	switch container := r.pick("cache", "map-field", "map-global", "sync-map", "own-type", "read-through", "captured-map", "container-of-maps", "one-variable"); container {
	case "container-of-maps":
		steps = r.nestedCache(e)
	case "one-variable":
		steps = r.lastValue(e)
	default:
		key := r.cacheKey(e)
		steps = append([]step{key}, r.lookUp(container, key.defines[0].typ, e)...)
	}
	cached, _ := r.define(&function{
		home: home{layer: logicLayer}, name: "Cached" + t.noun, results: []string{e.typ, "error"}, steps: steps,
	})
	return []step{try("result", e.typ, cached.call()), r.reply("result")}
}

// cacheKey defines "key".
func (r *route) cacheKey(e entry) step {
	flaw := r.mistake("key-without-tenant", "key-without-tenant", "key-without-tenant", "key-helper-ignores-tenant", "tenant-cut-short", "string-method-drops-tenant")
	prefix, typ := r.parent.name, "string"
	helper := func(value string) string {
		name := r.fresh(r.parent.noun + "CacheKey")
		r.declare(modelLayer, name, "func @%s(tenantID, name string) string {\nreturn %s\n}", name, value)
		return fmt.Sprintf("@%s(tenantID, %s)", name, e.subject)
	}
	reference := func(text string) string {
		name := r.fresh(r.parent.noun + "Ref")
		r.declare(modelLayer, name, "type @%s struct{ TenantID, Name string }", name)
		if text != "" {
			r.declare(modelLayer, name+".String", "func (ref @%s) String() string { return %s }", name, text)
		}
		return fmt.Sprintf("@%s{TenantID: tenantID, Name: %s}", name, e.subject)
	}
	var value, style string
	if flaw == "" {
		style = r.pick("key", "concatenation", "sprintf", "join", "helper", "struct", "string-method")
	}
	switch flaw + style {
	case "concatenation":
		value = `tenantID + ":" + ` + e.subject
	case "sprintf":
		value = fmt.Sprintf(`fmt.Sprintf("%s:%%s:%%s", tenantID, %s)`, prefix, e.subject)
	case "join":
		value = fmt.Sprintf(`strings.Join([]string{%q, tenantID, %s}, "/")`, prefix, e.subject)
	case "helper":
		value = helper(`tenantID + "/" + name`)
	case "struct":
		typ = "@" + r.fresh(r.parent.noun+"Ref")
		value = reference("")
	case "string-method":
		value = reference(`ref.TenantID + "/" + ref.Name`) + ".String()"

	case "key-without-tenant":
		value = fmt.Sprintf(`"%s:" + %s`, prefix, e.subject)
	case "key-helper-ignores-tenant":
		value = helper(`"` + prefix + `/" + name`)
	case "tenant-cut-short":
		value = `tenantID[:min(2, len(tenantID))] + ":" + ` + e.subject
	case "string-method-drops-tenant":
		value = "fmt.Sprint(" + reference("ref.Name") + ")"
	}
	return let("key", typ, value)
}

// orLoad returns a hit if there is one, and otherwise loads "loaded" and keeps it.
func orLoad(e entry, test, hit, keep string) []step {
	return []step{do("if %s {\n!return %s, nil\n}", test, hit), try("loaded", e.typ, e.load), {code: keep}, do("!return loaded, nil")}
}

// lookUp returns the entry under "key".
func (r *route) lookUp(container, keyType string, e entry) []step {
	mapType := fmt.Sprintf("map[%s]%s", keyType, e.typ)
	inMap := func(m string) []step { return orLoad(e, "hit, ok := "+m+"[key]; ok", "hit", m+"[key] = loaded") }
	name := r.fresh(r.parent.noun + "Cache")
	loader := fmt.Sprintf("func() (%s, error) {\nreturn %s\n}", e.typ, e.load)
	switch container {
	case "map-field":
		return inMap(r.depend("cache", mapType, mapType+"{}"))
	case "map-global":
		return inMap(r.declare(modelLayer, name, "var @%s = %s{}", name, mapType))
	case "sync-map":
		cache := r.depend("cache", "*sync.Map", "new(sync.Map)")
		return orLoad(e, "hit, ok := "+cache+".Load(key); ok", "hit.("+e.typ+")", cache+".Store(key, loaded)")
	case "own-type":
		r.declare(modelLayer, name, `type @%[1]s struct {
mu sync.Mutex
items map[%[2]s]%[3]s
}

func (c *@%[1]s) Get(key %[2]s) (%[3]s, bool) {
c.mu.Lock()
defer c.mu.Unlock()
item, ok := c.items[key]
return item, ok
}

func (c *@%[1]s) Put(key %[2]s, item %[3]s) {
c.mu.Lock()
defer c.mu.Unlock()
c.items[key] = item
}`, name, keyType, e.typ)
		r.declare(modelLayer, "New"+name, "func @New%[1]s() *@%[1]s { return &@%[1]s{items: %s{}} }", name, mapType)
		cache := r.depend("cache", "*@"+name, "@New"+name+"()")
		return orLoad(e, "hit, ok := "+cache+".Get(key); ok", "hit", cache+".Put(key, loaded)")
	case "read-through":
		r.declare(modelLayer, "Memo", `type @Memo[K comparable, V any] struct {
mu sync.Mutex
items map[K]V
}

func (m *@Memo[K, V]) Fetch(key K, load func() (V, error)) (V, error) {
m.mu.Lock()
defer m.mu.Unlock()
if item, ok := m.items[key]; ok {
return item, nil
}
item, err := load()
if err != nil {
return item, err
}
if m.items == nil {
m.items = map[K]V{}
}
m.items[key] = item
return item, nil
}`)
		typ := fmt.Sprintf("@Memo[%s, %s]", keyType, e.typ)
		return []step{do("!return %s.Fetch(key, %s)", r.depend("cache", "*"+typ, "new("+typ+")"), loader)}
	}
	signature := fmt.Sprintf("func(key %s, load func() (%[2]s, error)) (%[2]s, error)", keyType, e.typ)
	r.declare(modelLayer, name, `func @%s() %[2]s {
seen := %[3]s{}
return %[2]s {
if item, ok := seen[key]; ok {
return item, nil
}
item, err := load()
if err == nil {
seen[key] = item
}
return item, err
}
}`, name, signature, mapType)
	return []step{do("!return %s(key, %s)", r.depend("cache", signature, "@"+name+"()"), loader)}
}

// nestedCache keeps a map for each tenant.
func (r *route) nestedCache(e entry) []step {
	inner := "map[string]" + e.typ
	cache, outerKey := r.depend("cache", "map[string]"+inner, "map[string]"+inner+"{}"), "tenantID"
	if r.mistake("containers-not-by-tenant") != "" {
		outerKey = fmt.Sprintf("%q", r.parent.name)
	}
	bucket := do("bucket := %[1]s[%[2]s]\nif bucket == nil {\nbucket = %[3]s{}\n%[1]s[%[2]s] = bucket\n}", cache, outerKey, inner).defining("bucket", inner)
	return append([]step{bucket}, orLoad(e, "hit, ok := bucket["+e.subject+"]; ok", "hit", "bucket["+e.subject+"] = loaded")...)
}

// lastValue keeps one entry, which is a leak if it outlives the request.
func (r *route) lastValue(e entry) []step {
	if r.mistake("shared-variable", "shared-atomic") == "" {
		name := r.fresh(r.parent.noun + "Slot")
		r.declare(modelLayer, name, "type @%s struct{ Value %s }", name, e.typ)
		return append([]step{let("slot", "*@"+name, "new(@"+name+")")}, orLoad(e, "slot.Value != nil", "slot.Value", "slot.Value = loaded")...)
	}
	if r.Mistake == "shared-atomic" {
		cache := r.depend("cache", "*atomic.Value", "new(atomic.Value)")
		return orLoad(e, "hit, ok := "+cache+".Load().("+e.typ+"); ok", "hit", cache+".Store(loaded)")
	}
	name := r.fresh("Last" + r.parent.noun)
	last := r.declare(modelLayer, name, "var @%s %s", name, e.typ)
	return orLoad(e, last+" != nil", last, last+" = loaded")
}
