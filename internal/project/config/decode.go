package config

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// A decoder fills a Config from YAML. Unlike the library's own, it ignores
// letter case, suggests spellings and remembers the line of each value.
type decoder struct {
	lines  map[string]int // by key, such as "exclude[2]"
	faults faults
}

func (d *decoder) fail(n *yaml.Node, key, format string, args ...any) {
	d.faults = append(d.faults, fault{key, n.Line, fmt.Sprintf(format, args...)})
}

func isNull(n *yaml.Node) bool { return n.IsZero() || n.ShortTag() == "!!null" }

func unalias(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func (d *decoder) value(n *yaml.Node, into reflect.Value, key string) {
	d.lines[key] = n.Line
	if n = unalias(n); isNull(n) {
		return
	}
	switch into.Kind() {
	case reflect.Struct:
		d.mapping(n, into, key)
	case reflect.Slice:
		d.list(n, into, key)
	case reflect.Bool:
		d.boolean(n, into, key)
	case reflect.String:
		d.text(n, into, key)
	default:
		if err := n.Decode(into.Addr().Interface()); err != nil {
			d.fail(n, key, "%s is not a valid value", describe(n))
		}
	}
}

func (d *decoder) mapping(n *yaml.Node, into reflect.Value, key string) {
	names := keysOf(into.Type())
	if n.Kind != yaml.MappingNode {
		d.fail(n, key, "found %s; want keys with values, such as %s: ...", describe(n), names[0])
		return
	}
	seen := map[string]int{}
	for pair := range slices.Chunk(n.Content, 2) {
		name := strings.ToLower(strings.TrimSpace(unalias(pair[0]).Value))
		first, repeated := seen[name]
		seen[name] = pair[0].Line
		switch field, known := fieldFor(into.Type(), name); {
		case !known:
			d.fail(pair[0], key, "unknown key %q; %s", pair[0].Value, suggestKey(name, names))
		case repeated:
			d.fail(pair[0], key, "key %q is already set on line %d", name, first)
		default:
			d.value(pair[1], into.FieldByIndex(field.Index), strings.TrimPrefix(key+"."+name, "."))
		}
	}
}

func (d *decoder) list(n *yaml.Node, into reflect.Value, key string) {
	switch n.Kind {
	case yaml.SequenceNode:
	case yaml.ScalarNode:
		d.fail(n, key, "found %s; want a list, such as [%s]", describe(n), strings.Join(strings.Fields(n.Value), " "))
		return
	default:
		d.fail(n, key, "found %s; want a list, with a - before each item", describe(n))
		return
	}
	for i, item := range n.Content {
		into.Set(reflect.Append(into, reflect.Zero(into.Type().Elem())))
		d.value(item, into.Index(i), itemKey(key, i))
	}
}

func (d *decoder) boolean(n *yaml.Node, into reflect.Value, key string) {
	switch word := strings.ToLower(strings.TrimSpace(n.Value)); word {
	case "true", "yes", "on":
		into.SetBool(true)
	case "false", "no", "off":
	default:
		d.fail(n, key, "found %s; %s", describe(n), suggest(word, []string{"true", "false"}))
	}
}

func (d *decoder) text(n *yaml.Node, into reflect.Value, key string) {
	if n.Kind != yaml.ScalarNode {
		d.fail(n, key, "found %s; want a single value", describe(n))
		return
	}
	text := strings.TrimSpace(n.Value)
	// Named string types are keywords, but for slots, which hold Go names.
	if t := into.Type(); t != reflect.TypeFor[string]() && t != reflect.TypeFor[catalog.Slot]() {
		text = strings.ToLower(text)
	}
	into.SetString(text)
}

func describe(n *yaml.Node) string {
	switch n.Kind {
	case yaml.MappingNode:
		return "keys with values"
	case yaml.SequenceNode:
		return "a list"
	}
	return fmt.Sprintf("%q", n.Value)
}

func itemKey(key string, i int) string { return fmt.Sprintf("%s[%d]", key, i) }

// keyOf returns the YAML key of a field, or "" if it has none.
func keyOf(field reflect.StructField) string {
	if name, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); name != "-" {
		return name
	}
	return ""
}

func keysOf(t reflect.Type) []string {
	var names []string
	for field := range t.Fields() {
		if name := keyOf(field); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func fieldFor(t reflect.Type, name string) (reflect.StructField, bool) {
	for field := range t.Fields() {
		if name != "" && keyOf(field) == name {
			return field, true
		}
	}
	return reflect.StructField{}, false
}

// suggestKey also recognises a valid key at the wrong level.
func suggestKey(name string, valid []string) string {
	for section := range reflect.TypeFor[Config]().Fields() {
		if name != "" && keyOf(section) == name {
			return "it belongs at the top level, without indentation"
		}
		if section.Type.Kind() != reflect.Struct {
			continue
		}
		if leaf := strings.TrimPrefix(name, keyOf(section)+"."); slices.Contains(keysOf(section.Type), leaf) {
			return fmt.Sprintf("write %q indented under %q", leaf+":", keyOf(section)+":")
		}
	}
	return suggest(name, valid)
}
