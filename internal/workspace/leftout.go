package workspace

import (
	"go/ast"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// LeftOut describes the Go files of a module that build constraints leave out.
// Another build has findings that this one lacks, and needs their suppressions
// and baseline entries.
type LeftOut struct {
	Files []string
	// Names holds the identifiers of those files that have code which some build runs.
	Names map[string]bool
}

func readLeftOut(listing *metadata.Listing, cfg *config.Config) LeftOut {
	out := LeftOut{Names: map[string]bool{}}
	for _, path := range listing.LeftOut() {
		if !cfg.Excludes(path) {
			out.Files = append(out.Files, path)
		}
		// A file that cannot be read or parsed is part of no build that works.
		src, _ := listing.ReadFile(path)
		file, _ := parser.ParseFile(token.NewFileSet(), path, string(src), parser.ParseComments|parser.SkipObjectResolution)
		if isScript(file) || !hasCode(file) {
			continue
		}
		for n := range ast.Preorder(file) {
			if id, ok := n.(*ast.Ident); ok {
				out.Names[id.Name] = true
			}
		}
	}
	return out
}

// isScript reports whether a file has the constraint that keeps it out of every build.
func isScript(file *ast.File) bool {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if expr, err := constraint.Parse(comment.Text); err == nil && comment.Pos() < file.Package {
				return expr.String() == "ignore"
			}
		}
	}
	return false
}

func hasCode(file *ast.File) bool {
	return slices.ContainsFunc(file.Decls, func(decl ast.Decl) bool {
		general, ok := decl.(*ast.GenDecl)
		return !ok || general.Tok == token.VAR
	})
}

// HasCode reports whether another build may run code that this one lacks.
func (l LeftOut) HasCode() bool { return len(l.Names) > 0 }

// MayReach reports whether the files declare or mention a function such as
// "Store.Get". What lies in no function, they may reach if they have any code.
func (l LeftOut) MayReach(function string) bool {
	if function == "" {
		return l.HasCode()
	}
	return l.Names[function[strings.LastIndexByte(function, '.')+1:]]
}

// unreadable returns the directories that may hide packages, but for excluded ones.
func unreadable(listing *metadata.Listing, cfg *config.Config) []metadata.Unreadable {
	return slices.DeleteFunc(listing.Unreadable(), func(u metadata.Unreadable) bool { return cfg.Excludes(u.Dir) })
}
