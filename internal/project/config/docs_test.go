package config

import (
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

const (
	schemaFile = "../../../docs/tenantvet.schema.json"
	manualFile = "../../../docs/configuration.md"
)

func read(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

type schemaNode struct {
	Description string
	Type        any
	Enum        []string
	Items       *schemaNode
	Properties  map[string]*schemaNode
}

func texts[S ~string](values ...S) []string {
	var all []string
	for _, v := range values {
		all = append(all, string(v))
	}
	return all
}

func TestJSONSchemaMatchesStruct(t *testing.T) {
	var root schemaNode
	if err := json.Unmarshal([]byte(read(t, schemaFile)), &root); err != nil {
		t.Fatal(err)
	}
	enums := map[reflect.Type][]string{
		reflect.TypeFor[rule.Name]():         texts(rule.Names()...),
		reflect.TypeFor[Isolation]():         texts(ByNamespace, ByFilter),
		reflect.TypeFor[Enforcement]():       texts(ByRLS, ByHook, ByConnection),
		reflect.TypeFor[dialect.Dialect]():   texts(dialect.All()...),
		reflect.TypeFor[catalog.Role]():      texts(catalog.Roles()...),
		reflect.TypeFor[catalog.Repeat]():    texts(catalog.Last, catalog.All),
		reflect.TypeFor[catalog.Empty]():     texts(catalog.MatchesNothing, catalog.MatchesEverything),
		reflect.TypeFor[catalog.Discarded](): texts(catalog.Lost, catalog.Kept, catalog.KeptMidChain),
		reflect.TypeFor[catalog.Origin]():    texts(catalog.Header, catalog.Path, catalog.Query, catalog.Body, catalog.Model),
	}
	kinds := map[reflect.Kind]string{reflect.Struct: "object", reflect.Slice: "array", reflect.Bool: "boolean", reflect.String: "string"}
	var compare func(path string, n *schemaNode, typ reflect.Type)
	compare = func(path string, n *schemaNode, typ reflect.Type) {
		kind := n.Type
		if several, ok := kind.([]any); ok {
			kind = several[0]
		}
		if kind != kinds[typ.Kind()] || !slices.Equal(n.Enum, enums[typ]) {
			t.Errorf("%s: the schema has %v %v, the struct %s %v", path, kind, n.Enum, typ, enums[typ])
			return
		}
		if typ.Kind() == reflect.Slice {
			compare(path+"[]", n.Items, typ.Elem())
		}
		if typ.Kind() != reflect.Struct {
			return
		}
		if got, want := slices.Sorted(maps.Keys(n.Properties)), slices.Sorted(slices.Values(keysOf(typ))); !slices.Equal(got, want) {
			t.Errorf("%s: the schema has the keys %v, the struct %v", path, got, want)
			return
		}
		for name, property := range n.Properties {
			field, _ := fieldFor(typ, name)
			if compare(path+"."+name, property, field.Type); property.Description == "" {
				t.Errorf("%s.%s has no description", path, name)
			}
		}
	}
	compare("", &root, reflect.TypeFor[Config]())
}

func TestManual(t *testing.T) {
	manual := read(t, manualFile)
	for field := range reflect.TypeFor[Config]().Fields() {
		keys := []string{keyOf(field)}
		if field.Type.Kind() == reflect.Struct {
			keys = nil
			for _, name := range keysOf(field.Type) {
				keys = append(keys, keyOf(field)+"."+name)
			}
		}
		for _, key := range keys {
			if key != "" && !strings.Contains(manual, "| `"+key+"` |") {
				t.Errorf("the manual lacks %s", key)
			}
		}
	}

	schema, err := jsonschema.NewCompiler().Compile(schemaFile)
	if err != nil {
		t.Fatal(err)
	}
	valid := func(text string) error {
		var document any
		if err := yaml.Unmarshal([]byte(text), &document); err != nil {
			return err
		}
		return schema.Validate(document)
	}
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(manual, -1)
	if len(examples) == 0 {
		t.Fatal("the manual has no examples")
	}
	for _, example := range examples {
		if _, err := Parse([]byte(example[1]), "example", "."); err != nil {
			t.Error(err)
		}
		if err := valid(example[1]); err != nil {
			t.Error(err)
		}
	}
	for _, bad := range []string{"strikt: true", "tenant: {name: [a]}", "calls: [{package: p}]"} {
		if valid(bad) == nil {
			t.Errorf("the JSON Schema accepts %s", bad)
		}
	}
}
