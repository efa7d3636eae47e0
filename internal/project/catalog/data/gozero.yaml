library: go-zero
module: github.com/zeromicro/go-zero
version: v1.11.0
calls:
  - package: github.com/zeromicro/go-zero/rest/httpx
    symbols: [Parse]
    role: bind-tagged
    into: 1
  - package: github.com/zeromicro/go-zero/rest/httpx
    symbols: [ParsePath]
    role: input
    origin: path
    into: 1
  - package: github.com/zeromicro/go-zero/rest/httpx
    symbols: [ParseForm]
    role: input
    origin: query
    into: 1
  - package: github.com/zeromicro/go-zero/rest/httpx
    symbols: [ParseHeaders]
    role: input
    origin: header
    into: 1
  - package: github.com/zeromicro/go-zero/rest/httpx
    symbols: [ParseJsonBody]
    role: input
    origin: body
    into: 1
  - package: github.com/zeromicro/go-zero/rest/pathvar
    symbols: [Vars]
    role: input
    origin: path
  - package: github.com/zeromicro/go-zero/rest
    symbols: [NewServer, MustNewServer]
    role: group
  - package: github.com/zeromicro/go-zero/rest
    symbols: [Server.Use]
    role: wrap
  - package: github.com/zeromicro/go-zero/rest
    symbols: [Server.AddRoutes]
    role: route
    callback: 0[].Handler
  - package: github.com/zeromicro/go-zero/rest
    symbols: [Server.AddRoute]
    role: endpoint
    callback: 0.Handler
  - package: github.com/zeromicro/go-zero/rest
    symbols: [WithMiddlewares]
    role: endpoint
    value: 0[]
    callback: 1[].Handler
  - package: github.com/zeromicro/go-zero/rest
    symbols: [WithMiddleware]
    role: endpoint
    value: 0
    callback: 1[].Handler
  - package: github.com/zeromicro/go-zero/rest
    symbols: [ToMiddleware]
    role: pass
    value: 0
