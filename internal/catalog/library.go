package catalog

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"go.yaml.in/yaml/v3"
)

//go:embed data/*.yaml
var data embed.FS

// A Library is one YAML document of the embedded catalogue.
type Library struct {
	Name string `yaml:"library"`
	// Module and Version say where the symbols are checked. Module is "std" for
	// the standard library.
	Module  string `yaml:"module"`
	Version string `yaml:"version"`
	// Also holds further modules, as path@version, in which a symbol may be
	// found instead: other major versions, forks and companions.
	Also []string `yaml:"also"`
	// Unchecked is the reason why the symbols cannot be checked, if there is one.
	Unchecked string  `yaml:"unchecked"`
	Calls     []Entry `yaml:"calls"`
}

// Libraries returns the embedded catalogue, in the order of its files.
func Libraries() ([]Library, error) {
	files, err := fs.Glob(data, "data/*.yaml")
	if err != nil {
		return nil, err
	}
	var all []Library
	for _, file := range files {
		text, err := data.ReadFile(file)
		if err != nil {
			return nil, err
		}
		libraries, err := parse(text)
		if err != nil {
			return nil, fmt.Errorf("catalogue %s: %w", file, err)
		}
		all = append(all, libraries...)
	}
	return all, nil
}

func parse(text []byte) ([]Library, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	var libraries []Library
	for {
		var library Library
		switch err := decoder.Decode(&library); {
		case errors.Is(err, io.EOF):
			return libraries, nil
		case err != nil:
			return nil, err
		}
		libraries = append(libraries, library)
	}
}
