package command

import (
	"errors"
	"os"
	"runtime/pprof"
)

// startProfile writes a CPU profile to the file that TENANTVET_CPUPROFILE names, if any.
func startProfile() (stop func() error, err error) {
	path := os.Getenv("TENANTVET_CPUPROFILE")
	if path == "" {
		return func() error { return nil }, nil
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	if err := pprof.StartCPUProfile(file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return func() error {
		pprof.StopCPUProfile()
		return file.Close()
	}, nil
}
