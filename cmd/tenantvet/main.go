// Tenantvet finds the places in a Go program where one tenant's data can reach another.
//
// Run "tenantvet help" for its usage. It also serves go vet -vettool.
package main

import "github.com/tenantvet/tenantvet/internal/host/command"

func main() { command.Main() }
