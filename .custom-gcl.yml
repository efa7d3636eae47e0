# "golangci-lint custom" reads this file and writes ./custom-gcl, a golangci-lint
# that includes tenantvet. If you copy it elsewhere, point path at this checkout.
version: v2.15.0
plugins:
  - module: github.com/tenantvet/tenantvet
    import: github.com/tenantvet/tenantvet/plugin
    path: .
