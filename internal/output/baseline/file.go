package baseline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/tenantvet/tenantvet/internal/output/atomicfile"
	"github.com/tenantvet/tenantvet/internal/project/config"
)

// DefaultName is the name of the baseline file unless the configuration gives another.
const DefaultName = ".tenantvet-baseline.json"

// version is the newest format that this program reads, and the one it writes.
const version = 1

type file struct {
	Version  int     `json:"version"`
	Findings []entry `json:"findings"`
}

// Path returns where a configuration keeps its baseline.
func Path(cfg *config.Config) string {
	name := filepath.FromSlash(cmp.Or(cfg.Baseline, DefaultName))
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(cfg.Dir, name)
}

// Load reads the baseline of a configuration. A missing file is the empty
// baseline, unless the configuration names it: that error is fs.ErrNotExist.
func Load(cfg *config.Config) (*Baseline, error) {
	path := Path(cfg)
	data, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && cfg.Baseline == "":
		return new(Baseline), nil
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("baseline %s: %w; run \"tenantvet baseline\" to write it", path, fs.ErrNotExist)
	case err != nil:
		return nil, fmt.Errorf("baseline: %w", err)
	}
	return parse(path, data)
}

func parse(path string, data []byte) (*Baseline, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	// The version is read alone, since a newer file may have any shape.
	var head struct {
		Version int `json:"version"`
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, corrupt(path, data, err)
	}
	if head.Version > version {
		return nil, fmt.Errorf("%s: baseline has version %d, but this tenantvet reads up to version %d; upgrade tenantvet",
			path, head.Version, version)
	}
	if head.Version < 1 {
		return nil, corrupt(path, data, errors.New("it has no valid version"))
	}
	var f file
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&f); err != nil {
		return nil, corrupt(path, data, err)
	}
	for i, e := range f.Findings {
		if e.Rule == "" || e.Kind == "" || e.Count < 1 {
			return nil, corrupt(path, data, fmt.Errorf("entry %d needs a rule, a kind and a count of 1 or more", i+1))
		}
	}
	return fromEntries(f.Findings), nil
}

func corrupt(path string, data []byte, cause error) error {
	offset := int64(-1)
	if err, ok := errors.AsType[*json.SyntaxError](cause); ok {
		offset = err.Offset
	} else if err, ok := errors.AsType[*json.UnmarshalTypeError](cause); ok {
		offset = err.Offset
		cause = fmt.Errorf("unexpected %s", err.Value)
	}
	if offset >= 0 {
		path = fmt.Sprintf("%s:%d", path, 1+bytes.Count(data[:min(int(offset), len(data))], []byte("\n")))
	}
	return fmt.Errorf("%s: baseline is corrupt: %w; restore it, or delete it and run \"tenantvet baseline\"", path, cause)
}

// Write replaces the file at path, atomically, and creates its directory if needed.
func (b *Baseline) Write(path string) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(file{version, append([]entry{}, b.all()...)})
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = atomicfile.Write(path, text.Bytes())
	}
	if err != nil {
		return fmt.Errorf("writing baseline %s: %w", path, err)
	}
	return nil
}
