package setup

import (
	"maps"
	"slices"

	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// A proposal is a configuration with its evidence.
type proposal struct {
	root string
	code *survey
	// tenants are the chosen words, others the likeliest of the rest, and inner possible boundaries inside.
	tenants, others, inner []*candidate
	// schema is that of all modules, under the chosen words.
	schema *schema.Schema
	// replaces is a configuration file further up, which applied so far.
	replaces string
}

// A memo lets the scans before and after the choice read the files once.
type memo map[string][]byte

func (m memo) Get(key string) ([]byte, bool) { data, ok := m[key]; return data, ok }
func (m memo) Put(key string, data []byte)   { m[key] = data }

// A project is the modules that one configuration is for.
type project struct {
	root    string
	modules []string
	memo    memo
}

// scan returns the schemas of all modules as one.
func (p project) scan(names ...string) (*schema.Schema, error) {
	all := &schema.Schema{Tables: map[string]*schema.Table{}, References: map[string]schema.Reference{}}
	for _, dir := range p.modules {
		s, err := schema.Scan(dir, &config.Config{Dir: p.root, Tenant: config.Tenant{Names: names}}, p.memo)
		if err != nil {
			return nil, err
		}
		for name, t := range s.Tables {
			if all.Tables[name] == nil || all.Tables[name].Class == schema.Shared {
				all.Tables[name] = t
			}
		}
		for noun, r := range s.References {
			all.References[noun] = schema.Reference{Column: r.Column, Tables: slices.Compact(slices.Sorted(slices.Values(append(r.Tables, all.References[noun].Tables...))))}
		}
		all.Migrations = append(all.Migrations, s.Migrations...)
		for _, problem := range s.Problems {
			if !slices.Contains(all.Problems, problem) {
				all.Problems = append(all.Problems, problem)
			}
		}
	}
	slices.Sort(all.Migrations)
	all.Migrations = slices.Compact(all.Migrations)
	return all, nil
}

func propose(root string, modules []string) (*proposal, error) {
	var paths []string
	for _, dir := range modules {
		files, err := schema.GoFiles(dir)
		if err != nil {
			return nil, err
		}
		paths = append(paths, files...)
	}
	slices.Sort(paths)
	p := &proposal{root: root, code: surveyFiles(root, slices.Compact(paths))}
	proj := project{root, modules, memo{}}
	declared, err := proj.scan()
	if err != nil {
		return nil, err
	}
	p.choose(gather(declared.References, p.code))
	p.schema, err = proj.scan(p.names()...)
	return p, err
}

func tablesWhere(s *schema.Schema, keep func(*schema.Table) bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Tables)), func(name string) bool { return !keep(s.Tables[name]) })
}

func (p *proposal) names() []string { return wordsOf(p.tenants) }

func wordsOf(candidates []*candidate) []string {
	var all []string
	for _, c := range candidates {
		all = append(all, c.word)
	}
	return all
}
