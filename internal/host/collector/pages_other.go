//go:build !linux

package collector

// UseHugePages does nothing on this system.
func UseHugePages() {}
