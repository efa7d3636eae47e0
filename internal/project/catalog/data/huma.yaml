library: huma
module: github.com/danielgtaylor/huma/v2
version: v2.40.0
calls:
  - package: github.com/danielgtaylor/huma/v2
    symbols: [Register]
    role: route
    router: 0
    value: 1.Middlewares
    callback: 2
  - package: github.com/danielgtaylor/huma/v2
    symbols: [Get, Head, Post, Put, Patch, Delete]
    role: route
    router: 0
    callback: 2
  - package: github.com/danielgtaylor/huma/v2
    symbols: [NewGroup]
    role: group
    router: 0
  - package: github.com/danielgtaylor/huma/v2/adapters/*
    symbols: [New*WithGroup]
    role: group
    router: 1
  - package: github.com/danielgtaylor/huma/v2/adapters/*
    symbols: [New, NewWithPrefix, NewCompat, NewV2, NewV4]
    role: group
    router: 0
  - package: github.com/danielgtaylor/huma/v2
    symbols: [API.UseMiddleware, Group.UseMiddleware]
    role: use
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
