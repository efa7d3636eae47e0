// Package tenantvet is the root of a linter that finds places where one tenant's
// data can reach another. The command is in cmd/tenantvet, the go/analysis
// passes are in analyzers, and a run-time test helper is in isolationtest.
package tenantvet

import (
	"embed"
	"io/fs"
)

// A pattern cannot leave files out, so these spell out what is no test and no
// fixture: [^t]* passes over testdata and testkit, and the three endings together
// over _test.go. A test of internal/host/gopls names any file that they miss.
//
//go:embed go.mod go.sum
//go:embed internal/[^t]*/*[^_]????.go internal/[^t]*/*[^t].go internal/[^t]*/*[^s]t.go
//go:embed internal/[^t]*/[^t]*/*[^_]????.go internal/[^t]*/[^t]*/*[^t].go internal/[^t]*/[^t]*/*[^s]t.go
//go:embed internal/[^t]*/[^t]*/[^t]*/*[^_]????.go internal/[^t]*/[^t]*/[^t]*/*[^t].go internal/[^t]*/[^t]*/[^t]*/*[^s]t.go
//go:embed internal/project/textfile/textfile.go
//go:embed internal/[^t]*/[^t]*/*.yaml internal/[^t]*/[^t]*/data
var source embed.FS

// Source returns the source of the analysis, which "tenantvet gopls" compiles
// into gopls without downloading this module. Its content may change in any release.
func Source() fs.FS { return source }
