package schema

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tenantvet/tenantvet/internal/project/schema/atlas"
	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/schema/gosource"
	"github.com/tenantvet/tenantvet/internal/project/textfile"
)

// maxFileSize keeps a database dump from stalling every commit.
const maxFileSize = 32 << 20

// facts is what one file says, whatever the configuration. A SQL file has only
// statements and errors.
type facts struct {
	gosource.File
	Stamp string
	// Skimmed is set for a Go file that was not parsed, as nothing in it suggests a table.
	Skimmed bool
	// Declared is set once a skimmed file has been parsed for its structs and constants.
	Declared bool
	// Atlas is set for a file of HCL that is a schema.
	Atlas bool
	// Drivers holds the imports of a Go file that name a database.
	Drivers []string
	// ContextNames holds the names in a Go file that puts values in contexts.
	ContextNames []string
}

func workers() int { return runtime.GOMAXPROCS(0) }

// coarsestTick is how long a file can change again without getting a new time.
const coarsestTick = 2 * time.Second

// stat describes a file by its content, since an edit may keep its size and
// modification time. Go files are many, so their change time serves where it can.
func stat(name, rel, pkg string) *file {
	f := &file{path: name, rel: rel, pkg: pkg}
	info, err := os.Stat(name)
	switch {
	case err != nil:
		f.err = err
	case !info.Mode().IsRegular():
		f.err = errors.New("it is not a regular file")
	case info.Size() > maxFileSize:
		f.err = fmt.Errorf("it is larger than the limit of %d MB", maxFileSize>>20)
	}
	if f.err != nil {
		f.stamp = f.err.Error()
		return f
	}
	if at, known := changed(info); pkg != "" && known && time.Since(at) > coarsestTick {
		f.stamp, f.timed = fmt.Sprint(pkg, " ", info.Size(), info.ModTime().UnixNano(), at.UnixNano()), true
		return f
	}
	data, err := os.ReadFile(name)
	f.stampWith(data, err)
	return f
}

func (f *file) stampWith(data []byte, err error) {
	f.stamp = fmt.Sprintf("%s %x %v", f.pkg, sha256.Sum256(data), err)
}

// readAll gives each file its facts, from an earlier run's where they still hold.
func readAll(files []*file, earlier map[string]*facts) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range workers() {
		group.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(files)); i = next.Add(1) - 1 {
				if f := files[i]; earlier[f.path] != nil && earlier[f.path].Stamp == f.stamp {
					f.facts = earlier[f.path]
				} else {
					f.read(true)
				}
			}
		})
	}
	group.Wait()
}

var (
	sqlcQuery   = regexp.MustCompile(`(?m)^(--|/\*|#) *name: *\w+ +:\w+`)
	identifier  = regexp.MustCompile(`\w{3,}`)
	lineComment = regexp.MustCompile(`//.*`)
)

// read sets the file's facts. With skim, it parses Go only if that looks worthwhile.
func (f *file) read(skim bool) {
	f.facts = &facts{Stamp: f.stamp}
	var data []byte
	err := f.err
	if err == nil {
		data, err = os.ReadFile(f.path)
		if !f.timed { // it may have changed since it was listed, and may change back
			f.stampWith(data, err)
			f.facts.Stamp = f.stamp
		}
	}
	switch {
	case err != nil:
	case f.pkg == "":
		var text string
		if text, err = textfile.Decode(data); err == nil {
			f.readDefinitions(text)
		}
	case skim && !gosource.Relevant(data):
		f.facts.Skimmed = true
	default:
		f.facts.File = gosource.Read(data, f.pkg)
	}
	if f.pkg != "" {
		f.facts.Drivers = drivers(data)
	}
	if f.pkg != "" && bytes.Contains(data, []byte("WithValue(")) {
		f.facts.ContextNames = slices.Compact(slices.Sorted(slices.Values(identifier.FindAllString(lineComment.ReplaceAllString(string(data), ""), -1))))
	}
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		f.facts.Errors = []*ddl.Error{{Line: 1, Reason: err.Error()}}
	}
}

// readDefinitions reads a file that is no Go.
func (f *file) readDefinitions(text string) {
	switch {
	case isHCL(f.path):
		f.facts.Atlas = atlas.IsSchema(text)
		if f.facts.Atlas {
			f.facts.Statements, f.facts.Errors = atlas.Statements(text)
		}
	case !sqlcQuery.MatchString(text):
		f.facts.Statements, f.facts.Errors = ddl.Split(text, 1)
	}
}
