// Package hook is all that gopls sees of tenantvet. The build copies it out of
// internal, where another module could not import it.
package hook

import (
	"github.com/tenantvet/tenantvet/internal/host/editor"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// Name is the source of the diagnostics, and the key that turns them off in gopls's "analyses".
const Name = "tenantvet"

type (
	// Request is editor.Request.
	Request = editor.Request
	// Package is editor.Package.
	Package = editor.Package
	// Fix is finding.Fix.
	Fix = finding.Fix
)

// New returns the session of a gopls process.
func New() *editor.Session { return editor.NewSession() }
