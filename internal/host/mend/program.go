package mend

import (
	"cmp"
	"context"
	"slices"

	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/host/share"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/fix/propose"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/project/words"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

// propose returns a task for each finding that has proposals.
func (m *Mender) propose(ctx context.Context, findings []finding.Finding) (tasks []*task, err error) {
	tenant := m.module.Config.Tenant
	program := &propose.Program{
		Words: words.New(tenant.Names, tenant.Inner), Accesses: m.Before.Accesses, Dialect: dialectOf(m.module.Dir),
		Texts: m.editable(), IsHidden: func(name string) bool { return m.Before.LeftOut.Names[name] },
		Load: func(files []string) []golang.Source {
			sources, failure := workspace.Sources(ctx, m.module, m.overlay, files)
			err = cmp.Or(err, failure)
			// Nothing could show that an edit of a package which does not load type-checks.
			return slices.DeleteFunc(sources, func(src golang.Source) bool {
				return slices.ContainsFunc(m.Before.Packages, func(p workspace.Package) bool { return p.Path == src.Types.Path() && p.Failure != "" })
			})
		},
	}
	var files []string
	for _, f := range findings {
		for _, pos := range f.Accesses {
			files = append(files, f.Pos.File, pos.File)
		}
	}
	program.Prepare(files)
	for _, f := range findings {
		if proposals := program.For(f); len(proposals) > 0 {
			tasks = append(tasks, &task{f, proposals})
		}
	}
	return tasks, err
}

// editable returns the user's own files.
func (m *Mender) editable() map[string][]byte {
	texts := map[string][]byte{}
	for _, p := range m.Before.Packages {
		if share.IsFetched(p.Dir) {
			continue
		}
		for file := range p.Files {
			if text, err := m.overlay.ReadFile(file); err == nil {
				texts[file] = text
			}
		}
	}
	return texts
}

// dialectOf returns that of the database drivers that a module requires, if they agree.
func dialectOf(moduleDir string) (found dialect.Dialect) {
	for _, require := range gomod.Read(moduleDir).Require {
		switch d := dialect.OfImport(require.Mod.Path); {
		case require.Indirect || d == dialect.Unknown:
		case found != dialect.Unknown && found != d:
			return dialect.Unknown
		default:
			found = d
		}
	}
	return found
}
