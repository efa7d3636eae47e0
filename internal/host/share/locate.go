package share

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/gomod"
)

// IsFetched reports whether a directory is in the standard library, the module
// cache or a vendor directory. The drivers do not agree on Pass.Module, so that
// is worked out from the disk.
func IsFetched(dir string) bool {
	if module := gomod.Root(dir); module != "" {
		if path := gomod.Path(module); path == "std" || path == "cmd" {
			return true
		}
	}
	versioned := false
	for at := dir; at != filepath.Dir(at); at = filepath.Dir(at) {
		name := filepath.Base(at)
		isVendor := name == "vendor" && exists(at, "modules.txt")
		isModuleCache := versioned && exists(at, "cache", "download")
		if isVendor || isModuleCache {
			return true
		}
		versioned = versioned || strings.Contains(name, "@v")
	}
	return false
}

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}
