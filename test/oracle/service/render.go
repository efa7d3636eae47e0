package service

import (
	"fmt"
	"go/format"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// rewrite replaces each name in code that is neither in a string nor after a dot.
// The code has marks, so go/scanner cannot read it.
func rewrite(code string, replace func(name string) string) string {
	var b strings.Builder
	for i := 0; i < len(code); {
		end := i + 1
		switch c := code[i]; {
		case c == '"' || c == '`':
			end += strings.IndexByte(code[end:], c) + 1
		case c == '@' || inName(c):
			for end < len(code) && inName(code[end]) {
				end++
			}
			selected := strings.HasSuffix(code[:i], ".") && !strings.HasSuffix(code[:i], "...")
			if !selected {
				b.WriteString(replace(code[i:end]))
				i = end
				continue
			}
		}
		b.WriteString(code[i:end])
		i = end
	}
	return b.String()
}

func inName(c byte) bool {
	return strings.IndexByte("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", c) >= 0
}

func mentions(code string) map[string]bool {
	found := map[string]bool{}
	rewrite(code, func(name string) string {
		found[name] = true
		return ""
	})
	return found
}

func parameters(variables []variable) string {
	all := make([]string, len(variables))
	for i, v := range variables {
		all[i] = v.name + " " + v.typ
	}
	return commas(all)
}

func (f *function) signature() string {
	return fmt.Sprintf("(%s) (%s)", parameters(f.params), commas(f.results))
}

func (f *function) source() string {
	var b strings.Builder
	for line := range strings.Lines(code(f.steps...) + "\n") {
		if cause, ok := strings.CutPrefix(line, "!fail "); ok {
			line = f.failure(strings.TrimSpace(cause)) + "\n"
		}
		if strings.HasPrefix(line, "!return") {
			line = line[1:]
		}
		b.WriteString(line)
	}
	body := rewrite(b.String(), func(name string) string {
		if has(f.fields, name) {
			return "s." + exported(name)
		}
		return name
	})
	switch {
	case f.wraps != nil:
		return fmt.Sprintf("func (s *@%s) %s(next %[3]s) %[3]s {\nreturn %s(func(%s) {\n%s})\n}",
			f.receiver, f.name, f.wraps.name, f.wraps.convert, parameters(f.wraps.params), body)
	case f.receiver != "":
		return fmt.Sprintf("func (s *@%s) %s%s {\n%s}", f.receiver, f.name, f.signature(), body)
	}
	return fmt.Sprintf("func @%s%s {\n%s}", f.name, f.signature(), body)
}

// failure stops a function. One with no results is a handler, or is given its ResponseWriter.
func (f *function) failure(cause string) string {
	if len(f.results) == 0 {
		return fmt.Sprintf("http.Error(w, %s.Error(), http.StatusForbidden)\nreturn", cause)
	}
	values := make([]string, len(f.results))
	for i, typ := range f.results {
		values[i] = zero(typ)
		if typ == "error" {
			values[i] = cause
		}
	}
	return "return " + commas(values)
}

func zero(typ string) string {
	switch {
	case typ == "string":
		return `""`
	case typ == "int" || typ == "int64":
		return "0"
	case typ == "bool":
		return "false"
	case strings.HasPrefix(typ, "@"):
		return typ + "{}"
	}
	return "nil"
}

// libraries maps the names that generated code may use to import paths.
var libraries = map[string]string{
	"atomic": "sync/atomic", "context": "context", "errors": "errors", "fmt": "fmt", "http": "net/http",
	"json": "encoding/json", "rand": "crypto/rand", "slices": "slices", "slog": "log/slog",
	"sql": "database/sql", "strings": "strings", "sync": "sync",
	"client": "github.com/tenantvet/tenantvet/test/oracle/client",
}

func file(pkg, body string, importable map[string]string) string {
	var imports []string
	for name := range mentions(body) {
		if path, ok := importable[name]; ok {
			imports = append(imports, fmt.Sprintf("%q\n", path))
		}
	}
	slices.Sort(imports)
	return fmt.Sprintf("package %s\n\nimport (\n%s)\n\n%s", pkg, strings.Join(imports, ""), body)
}

func (p *Program) sources() []declaration {
	all := slices.Clone(p.declarations)
	for _, f := range slices.Backward(p.functions) {
		all = append(all, declaration{f.home, f.name, f.source()})
	}
	return all
}

// directory returns the package of a home, relative to the module.
func (p *Program) directory(h home) string {
	name := [...]string{"model", "storage", "logic", "api"}[h.layer]
	switch {
	case h.moved:
		return path.Join(p.Name, name+"util")
	case p.split && h.layer != apiLayer:
		return path.Join(p.Name, name)
	}
	return p.Name
}

// Files returns the source to analyse, by path within a module.
func (p *Program) Files(module string) (map[string][]byte, error) {
	homes, bodies, importable := p.homes(), map[string]string{}, maps.Clone(libraries)
	for _, d := range p.sources() {
		dir := p.directory(d.home)
		importable[path.Base(dir)] = path.Join(module, dir)
		bodies[dir] += rewrite(d.code, func(word string) string {
			name, topLevel := strings.CutPrefix(word, "@")
			if there := p.directory(homes[name]); topLevel && there != dir {
				return path.Base(there) + "." + name
			}
			return name
		}) + "\n\n"
	}
	files := map[string][]byte{}
	for dir, body := range bodies {
		text := file(path.Base(dir), body, importable)
		formatted, err := format.Source([]byte(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w in\n%s", dir, err, text)
		}
		files[path.Join(dir, path.Base(dir)+".go")] = formatted
	}
	return files, nil
}

var topLevelName = regexp.MustCompile(`@(\w+)`)

// Runnable returns the same code and its harness as one file. Its top-level
// names end in "_" and the program's name, so that many programs compile as one
// package; the one that begins with "Open" is a client.Service.
func (p *Program) Runnable(pkg string) string {
	var b strings.Builder
	for _, d := range p.sources() {
		b.WriteString(d.code + "\n")
	}
	return file(pkg, topLevelName.ReplaceAllString(b.String()+p.harness+"\n", "${1}_"+p.Name), libraries)
}
