library: GoFrame
module: github.com/gogf/gf/v2
version: v2.10.7
calls:
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.GetRouter]
    role: input
    origin: path
    key: [0]
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.GetQuery]
    role: input
    origin: query
    key: [0]
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.GetForm]
    role: input
    origin: body
    key: [0]
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.GetHeader]
    role: input
    origin: header
    key: [0]
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.GetRouterMap]
    role: input
    origin: path
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.GetQueryMap*]
    role: input
    origin: query
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.GetBody, Request.GetBodyString, Request.GetJson, Request.GetMap*, Request.GetFormMap*, Request.GetRequestMap*]
    role: input
    origin: body
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.ParseQuery, Request.GetQueryStruct]
    role: input
    origin: query
    into: 0
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.Parse, Request.ParseForm, Request.GetStruct, Request.GetFormStruct, Request.GetRequestStruct]
    role: input
    origin: body
    into: 0
  # Get looks in what SetParam kept, and then in the body, the query and the path.
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.SetParam]
    role: set
    origin: query
    key: [0]
    value: 1
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.Get, Request.GetRequest]
    role: get
    origin: query
    key: [0]
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.SetCtxVar]
    role: set
    key: [0]
    value: 1
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.GetCtxVar, Request.GetParam]
    role: get
    key: [0]
  - package: github.com/gogf/gf/v2/frame/g
    symbols: [Server]
    role: group
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [GetServer, RouterGroup.Clone]
    role: group
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Server.Group, RouterGroup.Group]
    role: group
    callback: 1
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Server.Use, Server.BindMiddlewareDefault]
    role: wrap
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [RouterGroup.Middleware]
    role: use
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Server.BindHandler, RouterGroup.GET, RouterGroup.POST, RouterGroup.PUT, RouterGroup.PATCH, RouterGroup.DELETE, RouterGroup.HEAD, RouterGroup.OPTIONS, RouterGroup.ALL]
    role: route
    callback: 1
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [middleware.Next]
    role: next
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request.Exit, Request.ExitAll, Response.Write*Exit]
    role: exit
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [middleware]
    role: request
  - package: github.com/gogf/gf/v2/net/ghttp
    symbols: [Request]
    role: relay
