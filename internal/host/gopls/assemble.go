package gopls

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/tenantvet/tenantvet"
)

var (
	//go:embed glue/cache.go.txt
	cacheGlue string
	//go:embed glue/golang.go.txt
	golangGlue string
)

// A patch changes one line of gopls: a function gets another name, and the glue takes its place.
type patch struct{ file, old, new, glue string }

var patches = []patch{
	{"internal/cache/analysis.go", "func (s *Snapshot) Analyze(", "func (s *Snapshot) analyzeWithoutTenantvet(", cacheGlue},
	{"internal/golang/codeaction.go", "func CodeActions(", "func codeActionsWithoutTenantvet(", golangGlue},
}

const requirement = `
require github.com/tenantvet/tenantvet v0.0.0

replace github.com/tenantvet/tenantvet => ../tenantvet
`

var errChanged = errors.New("its source has changed")

// assemble lays out gopls and tenantvet side by side in work, and returns the
// directory in which to build.
func assemble(work, goplsSource string) (string, error) {
	gopls, ours := filepath.Join(work, "gopls"), filepath.Join(work, "tenantvet")
	if err := os.CopyFS(gopls, os.DirFS(goplsSource)); err != nil {
		return "", err
	}
	for _, p := range patches {
		if err := p.apply(gopls); err != nil {
			return "", err
		}
	}
	source := tenantvet.Source()
	hook, err := fs.Sub(source, "internal/host/gopls/hook")
	if err != nil {
		return "", err
	}
	sums, err := fs.ReadFile(source, "go.sum")
	if err != nil {
		return "", err
	}
	return gopls, errors.Join(
		os.CopyFS(ours, source),
		os.CopyFS(filepath.Join(ours, "goplshook"), hook),
		appendTo(filepath.Join(gopls, "go.mod"), requirement),
		appendTo(filepath.Join(gopls, "go.sum"), string(sums)),
	)
}

func (p patch) apply(gopls string) error {
	file := filepath.Join(gopls, p.file)
	text, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if bytes.Count(text, []byte(p.old)) != 1 {
		return fmt.Errorf("%w: %s must have %q exactly once", errChanged, p.file, p.old)
	}
	return errors.Join(
		os.WriteFile(file, bytes.Replace(text, []byte(p.old), []byte(p.new), 1), 0o666),
		appendTo(filepath.Join(filepath.Dir(file), "tenantvet.go"), p.glue),
	)
}

func appendTo(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
