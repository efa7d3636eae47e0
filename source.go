// Package tenantvet is the root of a linter that finds places where one tenant's
// data can reach another. The command is in cmd/tenantvet, the go/analysis
// passes are in analyzers, and a run-time test helper is in isolationtest.
package tenantvet

import (
	"embed"
	"io/fs"
)

//go:embed go.mod go.sum analyzers internal
var source embed.FS

// Source returns the source of the analyzers, which "tenantvet gopls" compiles
// into gopls without downloading this module. Its content may change in any release.
func Source() fs.FS { return source }
