package pass

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// A workspace is the modules that the go command sees from one directory.
// Files that do not parse are left out: the go command refuses them itself.
type workspace struct {
	// main and replaced hold the directories of the main modules and of
	// directory replacements.
	main, replaced []string
	paths          importPaths
}

// importPaths says of each module path in a build whether its code is local.
type importPaths map[string]bool

func readWorkspace(dir string) *workspace {
	w := &workspace{paths: make(importPaths)}
	if goMod := findUp(dir, "go.mod"); goMod != "" {
		w.addMain(filepath.Dir(goMod))
	}
	if goWork := findGoWork(dir); goWork != "" {
		if work := parseFile(goWork, modfile.ParseWork); work != nil {
			for _, use := range work.Use {
				w.addMain(resolve(filepath.Dir(goWork), use.Path))
			}
			w.addReplacements(filepath.Dir(goWork), work.Replace)
		}
	}
	return w
}

func findGoWork(dir string) string {
	switch file := os.Getenv("GOWORK"); file {
	case "off":
		return ""
	case "", "auto":
		return findUp(dir, "go.work")
	default:
		return file
	}
}

func (w *workspace) addMain(dir string) {
	if slices.Contains(w.main, dir) {
		return
	}
	w.main = append(w.main, dir)
	mod := parseFile(filepath.Join(dir, "go.mod"), modfile.Parse)
	if mod == nil || mod.Module == nil {
		return
	}
	w.paths[mod.Module.Mod.Path] = true
	for _, required := range mod.Require {
		if !w.paths[required.Mod.Path] {
			w.paths[required.Mod.Path] = false
		}
	}
	w.addReplacements(dir, mod.Replace)
}

func (w *workspace) addReplacements(dir string, replacements []*modfile.Replace) {
	for _, r := range replacements {
		if r.New.Version == "" {
			w.paths[r.Old.Path] = true
			w.replaced = append(w.replaced, resolve(dir, r.New.Path))
		}
	}
}

func parseFile[T any](file string, parse func(string, []byte, modfile.VersionFixer) (*T, error)) *T {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil
	}
	parsed, err := parse(file, data, nil)
	if err != nil {
		return nil
	}
	return parsed
}

func resolve(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// reachableModules returns the directories of the local modules in a build
// started in dir, or dir itself if there are none.
func reachableModules(dir string) []string {
	w := readWorkspace(dir)
	if len(w.main) == 0 {
		return []string{dir}
	}
	dirs := slices.DeleteFunc(slices.Concat(w.main, w.replaced), func(dir string) bool { return !exists(dir) })
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

// isMainModule goes by identity, since a driver may resolve symbolic links.
func isMainModule(moduleDir, workDir string) bool {
	module, err := os.Stat(moduleDir)
	return err == nil && slices.ContainsFunc(readWorkspace(workDir).main, func(dir string) bool {
		main, err := os.Stat(dir)
		return err == nil && os.SameFile(module, main)
	})
}

func readImportPaths(moduleDir string) importPaths { return readWorkspace(moduleDir).paths }

// isLocal goes by the longest module path, as the go command does.
func (p importPaths) isLocal(pkgPath string) bool {
	for {
		if isLocal, ok := p[pkgPath]; ok {
			return isLocal
		}
		slash := strings.LastIndexByte(pkgPath, '/')
		if slash < 0 {
			return false
		}
		pkgPath = pkgPath[:slash]
	}
}

func (p importPaths) local() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p)), func(path string) bool { return !p[path] })
}

func hasPathPrefix(pkgPath, prefix string) bool {
	return strings.HasPrefix(pkgPath+"/", strings.TrimSuffix(prefix, "/")+"/")
}
