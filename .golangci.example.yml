# Copy this file to .golangci.yml, and run the binary that .custom-gcl.yml builds.
version: "2"

linters:
  enable:
    - tenantvet
  settings:
    custom:
      tenantvet:
        type: module
        description: Finds places where one tenant's data can reach another.
        # With no settings, .tenantvet.yml is used, as by the command and the editor.
        # Settings have the same keys and replace that file:
        # settings:
        #   tenant:
        #     names: [account]
        #   strict: true

# By default golangci-lint hides repeated messages and all but one issue a line.
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
  uniq-by-line: false
