library: bunrouter
module: github.com/uptrace/bunrouter
version: v1.0.23
calls:
  - package: github.com/uptrace/bunrouter
    symbols: [Request.Param, Params.Get, Params.ByName, Params.Int*, Params.Uint*]
    role: input
    origin: path
    key: [0]
  - package: github.com/uptrace/bunrouter
    symbols: [Params.Map]
    role: input
    origin: path
  - package: github.com/uptrace/bunrouter
    symbols: [NewRequest, Use, WithMiddleware, HTTPHandler, HTTPHandlerFunc]
    role: pass
    value: 0
  - package: github.com/uptrace/bunrouter
    symbols: [New]
    role: group
    value: 0[]
  - package: github.com/uptrace/bunrouter
    symbols: ["*Group.NewGroup"]
    role: group
    value: 1[]
  - package: github.com/uptrace/bunrouter
    symbols: [Group.Use, "*Group.WithMiddleware", "*.Compat", "*.Verbose"]
    role: group
  - package: github.com/uptrace/bunrouter
    symbols: ["*Group.WithGroup"]
    role: group
    callback: 1
  - package: github.com/uptrace/bunrouter
    symbols: ["*Group.GET", "*Group.POST", "*Group.PUT", "*Group.PATCH", "*Group.DELETE", "*Group.HEAD", "*Group.OPTIONS", "*Group.Handle"]
    role: route
