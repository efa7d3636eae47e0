// Package drivers tests tenantvet inside the real golangci-lint, gopls, go vet,
// Neovim and pre-commit. Start it with the run script, which builds them.
package drivers
