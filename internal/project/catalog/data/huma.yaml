library: huma
module: github.com/danielgtaylor/huma/v2
version: v2.40.0
calls:
  # The tags of the input's fields say which part of the request fills each.
  - package: github.com/danielgtaylor/huma/v2
    symbols: [Register, Get, Post, Put, Patch, Delete]
    role: handler
    callback: 2
    origin: query
  - package: github.com/danielgtaylor/huma/v2
    symbols: [Context.Param]
    role: input
    key: [0]
    origin: path
  - package: github.com/danielgtaylor/huma/v2
    symbols: [Context.Query]
    role: input
    key: [0]
    origin: query
  - package: github.com/danielgtaylor/huma/v2
    symbols: [Context.Header]
    role: input
    key: [0]
    origin: header
