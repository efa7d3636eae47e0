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

//go:embed glue/cache.go.txt
var glue string

// The one line of gopls that is changed: its analysis gets another name, and the glue takes its place.
const (
	patchedFile = "internal/cache/analysis.go"
	oldMethod   = "func (s *Snapshot) Analyze("
	newMethod   = "func (s *Snapshot) analyzeWithoutTenantvet("
)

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
	if err := patch(gopls); err != nil {
		return "", err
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
		appendTo(filepath.Join(gopls, "internal/cache/tenantvet.go"), glue),
	)
}

func patch(gopls string) error {
	file := filepath.Join(gopls, patchedFile)
	text, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if bytes.Count(text, []byte(oldMethod)) != 1 {
		return fmt.Errorf("%w: %s must have %q exactly once", errChanged, patchedFile, oldMethod)
	}
	return os.WriteFile(file, bytes.Replace(text, []byte(oldMethod), []byte(newMethod), 1), 0o666)
}

func appendTo(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
