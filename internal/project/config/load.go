package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/tenantvet/tenantvet/internal/project/textfile"
)

// FileName is the usual name of a configuration file.
const FileName = ".tenantvet.yml"

// FileNames returns every name that a configuration file may have.
func FileNames() []string { return []string{FileName, ".tenantvet.yaml"} }

// Find loads the nearest configuration file in or above a module's directory.
// With none it returns the defaults.
func Find(moduleDir string) (*Config, error) {
	start, err := filepath.Abs(moduleDir)
	if err != nil {
		return nil, err
	}
	for dir := start; ; dir = filepath.Dir(dir) {
		var found []string
		for _, name := range FileNames() {
			// Lstat, so that a broken link is an error and not the defaults.
			if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
				found = append(found, filepath.Join(dir, name))
			}
		}
		switch {
		case len(found) > 1:
			return nil, fmt.Errorf("both %s and %s exist; keep one", found[0], filepath.Base(found[1]))
		case len(found) == 1:
			return Load(found[0])
		case dir == filepath.Dir(dir):
			return &Config{Dir: start}, nil
		}
	}
}

// Load reads and checks a configuration file.
func Load(path string) (*Config, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the configuration: %w", err)
	}
	cfg, err := Parse(data, path, filepath.Dir(abs))
	if err != nil {
		return nil, err
	}
	cfg.File = abs
	return cfg, nil
}

// Parse checks the content of a configuration file. Errors start with name,
// and relative paths start from dir.
func Parse(data []byte, name, dir string) (*Config, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	root := new(yaml.Node)
	for documents := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		switch err := documents.Decode(&document); {
		case errors.Is(err, io.EOF):
			return fromNode(root, name, dir)
		case err != nil:
			return nil, syntaxError(err, name, text)
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case !isNull(root):
			return nil, fmt.Errorf("%s:%d: a second YAML document starts here; remove the ---", name, document.Line)
		default:
			root = document.Content[0]
		}
	}
}

// FromSettings checks the settings that golangci-lint hands to a plugin.
func FromSettings(settings any, dir string) (*Config, error) {
	const name = "tenantvet settings"
	var root yaml.Node
	if err := root.Encode(settings); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return fromNode(&root, name, dir)
}

func fromNode(root *yaml.Node, name, dir string) (*Config, error) {
	cfg := &Config{Dir: dir}
	d := decoder{lines: map[string]int{}}
	d.value(root, reflect.ValueOf(cfg).Elem(), "")
	if len(d.faults) == 0 {
		for _, f := range cfg.check() {
			f.line = d.lines[f.key]
			d.faults = append(d.faults, f)
		}
	}
	if err := d.faults.err(name); err != nil {
		return nil, err
	}
	return cfg, nil
}

var yamlPlace = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// syntaxError puts the YAML library's error into the form of our own.
func syntaxError(err error, name, text string) error {
	line, reason := 1, err.Error()
	if m := yamlPlace.FindStringSubmatch(reason); m != nil {
		reason = reason[len(m[0]):]
		if n, err := strconv.Atoi(m[1]); err == nil {
			line = n
		}
	}
	// The library's words for the two commonest slips do not name them.
	for i, source := range strings.Split(text, "\n") {
		content := strings.TrimLeft(source, " \t")
		switch {
		case i+1 < line || content == "" || content[0] == '#':
		case strings.Contains(source[:len(source)-len(content)], "\t"):
			return fmt.Errorf("%s:%d: YAML does not allow tabs in indentation; use spaces", name, i+1)
		case strings.Contains(content, "- *") || strings.Contains(content, "[*") || strings.Contains(content, ", *"):
			return fmt.Errorf("%s:%d: not valid YAML: %s; put a glob that starts with * in quotes", name, i+1, reason)
		}
	}
	return fmt.Errorf("%s:%d: not valid YAML: %s", name, line, reason)
}
