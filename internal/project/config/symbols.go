package config

import (
	"fmt"

	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// A Symbol is a setting that names functions, methods or fields.
type Symbol struct {
	// Label names the setting in messages.
	Label string
	// Matches is given an import path, and Func, Type.Method or Type.Field.
	Matches func(importPath, name string) bool
}

// Symbols returns each accessor, each guard and each symbol of calls.
func (c *Config) Symbols() []Symbol {
	var symbols []Symbol
	exact := func(key string, names []string) {
		for _, want := range names {
			symbols = append(symbols, Symbol{key + ": " + want, func(importPath, name string) bool { return importPath+"."+name == want }})
		}
	}
	exact("tenant.accessors", c.Tenant.Accessors)
	exact("tenant.guards", c.Tenant.Guards)
	for _, entry := range c.Calls {
		for _, pattern := range entry.Symbols {
			symbols = append(symbols, Symbol{fmt.Sprintf("calls: %s of %s", pattern, entry.Package), func(importPath, name string) bool {
				return catalog.MatchSymbol(pattern, name) && catalog.MatchPackage(entry.Package, importPath)
			}})
		}
	}
	return symbols
}
