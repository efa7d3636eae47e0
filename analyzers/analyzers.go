// Package analyzers provides tenantvet's rules to any driver of go/analysis.
//
// The analyzers check a package's whole module, as it is on the disk, and report
// the package's share. A driver that caches results by a package's Go sources and
// imports alone does not notice when anything else in the module changes.
//
// The package of each rule also has an Analyzer that needs no Config.
package analyzers

import (
	"errors"
	"os"

	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/host/pass"
	"github.com/tenantvet/tenantvet/internal/output/rule/all"
	"github.com/tenantvet/tenantvet/internal/project/config"
)

// Config says where the settings come from. With the zero value, each module
// gets the nearest .tenantvet.yml in or above its directory, or else the defaults.
type Config struct {
	// File is the path of a configuration file to use for every module.
	File string
	// Settings holds the keys of a configuration file, to use in place of any
	// file. Relative paths in it start from each module's directory.
	Settings map[string]any
}

// New returns the analyzers: one that analyses the module and reports nothing, one
// for each rule, named after it, and one named tenantvet that reports whatever
// could not be checked, such as SQL that does not parse or a module whose own
// configuration file is wrong. It fails if File or Settings is wrong.
func New(c Config) ([]*analysis.Analyzer, error) {
	workDir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	configure := pass.Configure(config.Find)
	switch {
	case c.File != "" && c.Settings != nil:
		err = errors.New("tenantvet: Config has both File and Settings; set one")
	case c.File != "":
		var cfg *config.Config
		cfg, err = config.Load(c.File)
		configure = func(string) (*config.Config, error) { return cfg, nil }
	case c.Settings != nil:
		configure = pass.FromSettings(c.Settings)
		_, err = configure(workDir)
	}
	if err != nil {
		return nil, err
	}
	return pass.NewSuite(configure).Analyzers(all.Rules(), ""), nil
}
