// Package model gives each access its verdict and at most one defect.
package model

import (
	"github.com/tenantvet/tenantvet/internal/config"
	"github.com/tenantvet/tenantvet/internal/finding"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/lower/gossa"
	"github.com/tenantvet/tenantvet/internal/rule"
	"github.com/tenantvet/tenantvet/internal/schema"
)

// A Project is what is known before any Go code is read. It is safe for concurrent use.
type Project struct{}

// NewProject joins a configuration with the schema of a module.
func NewProject(cfg *config.Config, tables *schema.Schema, rules []rule.Rule) (*Project, error) {
	return new(Project), nil
}

// Lower turns a package into ir. The result depends on the source, on the
// declarations of its imports and on the configuration, but not on the schema.
func (p *Project) Lower(src gossa.Source) *ir.Package { return new(ir.Package) }

// Check analyses all first-party packages of a module together.
func (p *Project) Check(pkgs []*ir.Package) *finding.Result { return new(finding.Result) }

// Facts is what a package tells its importers.
type Facts struct {
	// Functions holds a self-contained summary for each name from gossa.FuncName.
	Functions map[string][]byte
	// Types lists the package's types and their methods, for linking interfaces.
	Types []byte
}

// CheckPackage analyses one package, given the facts of its imports.
func (p *Project) CheckPackage(pkg *ir.Package, imported []Facts) (*finding.Result, Facts) {
	return new(finding.Result), Facts{}
}
