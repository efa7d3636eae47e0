# A leak can come from a change to a migration or the configuration, or from a
# deleted file, so the hooks always run and check every module in the repository.
- id: tenantvet
  name: tenantvet
  description: Find places where one tenant's data can reach another. Builds tenantvet.
  entry: tenantvet
  language: golang
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: tenantvet-system
  name: tenantvet
  description: Find places where one tenant's data can reach another. Uses the tenantvet on PATH.
  entry: tenantvet
  language: system
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
