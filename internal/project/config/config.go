// Package config reads and checks what the user declared in .tenantvet.yml.
package config

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
)

// Config is the content of a configuration file. Its zero value is the default.
type Config struct {
	Tenant     Tenant      `yaml:"tenant"`
	Strict     bool        `yaml:"strict"`
	Isolation  Isolation   `yaml:"isolation"`
	EnforcedBy Enforcement `yaml:"enforced-by"`
	Schema     Schema      `yaml:"schema"`
	Rules      Rules       `yaml:"rules"`
	// Exclude holds globs, relative to Dir, of files in which nothing is reported.
	Exclude []string `yaml:"exclude"`
	// FirstParty holds import path prefixes to analyse as the project's own code.
	FirstParty []string `yaml:"first-party"`
	// BuildTags holds the build tags to analyse with, in every driver.
	BuildTags []string `yaml:"build-tags"`
	// Calls describes further calls, in the catalogue's format.
	Calls []catalog.Entry `yaml:"calls"`
	// Baseline is the path of the baseline file, relative to Dir.
	Baseline string `yaml:"baseline"`

	// Dir is the directory that relative paths start from: that of the file,
	// or the module's if there is none.
	Dir string `yaml:"-"`
	// File is the path of the file that was read, if any.
	File string `yaml:"-"`
}

// Digest returns a hash of everything that can change a result.
func (c *Config) Digest() string {
	meaning := *c
	meaning.File = ""
	// Marshal cannot fail on strings, booleans and lists of them.
	data, _ := json.Marshal(meaning)
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// IsFirstParty reports whether an import path lies under one of the first-party prefixes.
func (c *Config) IsFirstParty(importPath string) bool {
	return slices.ContainsFunc(c.FirstParty, func(prefix string) bool { return gomod.Under(prefix, importPath) })
}

// Excludes reports whether nothing is to be reported in a file.
func (c *Config) Excludes(absFile string) bool {
	if len(c.Exclude) == 0 {
		return false
	}
	rel, err := filepath.Rel(c.Dir, absFile)
	if err != nil {
		return false
	}
	rel = filepath.ToSlash(rel)
	return slices.ContainsFunc(c.Exclude, func(glob string) bool {
		// As in .gitignore, a glob without a slash matches at any depth, and a
		// directory stands for everything in it.
		anchored := strings.Contains(strings.TrimSuffix(glob, "/"), "/")
		glob = strings.TrimPrefix(path.Clean(glob), "/")
		if !anchored {
			if strings.HasPrefix(rel, "../") {
				return false
			}
			glob = "**/" + glob
		}
		return doublestar.MatchUnvalidated(glob, rel) || doublestar.MatchUnvalidated(glob+"/**", rel)
	})
}

// Tenant says how the project names and finds its tenants. Symbols are written
// "import/path.Name" or "import/path.Type.Method".
type Tenant struct {
	Names []string `yaml:"names"`
	Inner []string `yaml:"inner"`
	// Types are types whose values are tenants, whatever their names.
	Types []string `yaml:"types"`
	// Accessors are functions that return the authenticated tenant.
	Accessors []string `yaml:"accessors"`
	// Guards are functions and middleware that check the owner of the ids they are given.
	Guards []string `yaml:"guards"`
}

// Schema says where the tables are declared.
type Schema struct {
	// Paths holds globs, relative to Dir, of the migrations. With none, they are searched for.
	Paths []string `yaml:"paths"`
	// Shared holds tables and collections that belong to no tenant.
	Shared []string `yaml:"shared"`
	// Dialect is that of the SQL in the code. With none, the drivers or the migrations decide.
	Dialect dialect.Dialect `yaml:"dialect"`
}

// Rules switches rules on and off.
type Rules struct {
	// Enable, if not empty, holds the only rules that run.
	Enable  []rule.Name `yaml:"enable"`
	Disable []rule.Name `yaml:"disable"`
}

// Runs reports whether a rule is on.
func (r Rules) Runs(name rule.Name) bool {
	return (len(r.Enable) == 0 || slices.Contains(r.Enable, name)) && !slices.Contains(r.Disable, name)
}

// Isolation is how vector stores must keep tenants apart.
type Isolation string

// The values of isolation.
const (
	ByNamespace Isolation = "namespace"
	ByFilter    Isolation = "filter"
)

// Enforcement is what restricts queries below the code.
type Enforcement string

// The values of enforced-by.
const (
	ByRLS        Enforcement = "rls"
	ByHook       Enforcement = "hook"
	ByConnection Enforcement = "connection"
)
