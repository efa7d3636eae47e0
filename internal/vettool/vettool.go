// Package vettool lets the command serve go vet -vettool.
package vettool

import "strings"

// Wanted reports whether args, the arguments after the program's name, are
// those of go vet.
func Wanted(args []string) bool {
	if len(args) == 0 {
		return false
	}
	if len(args) == 1 && (args[0] == "-V=full" || args[0] == "-flags") {
		return true
	}
	return strings.HasSuffix(args[len(args)-1], ".cfg")
}

// Main answers go vet and exits.
func Main() {}
