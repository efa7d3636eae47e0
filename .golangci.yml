# Lints tenantvet itself. For your own project, start from .golangci.example.yml.
version: "2"

linters:
  default: standard

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
  uniq-by-line: false
