# All tenants' articles share one collection, and a metadata filter keeps them apart.
isolation: filter

# The demo signs its callers in with constants, where a service would verify a token.
tenant:
  accessors: [example.com/support/internal/auth.TenantFrom]
