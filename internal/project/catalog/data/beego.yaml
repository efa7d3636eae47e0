library: beego
module: github.com/beego/beego/v2
version: v2.3.10
calls:
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [BeegoInput.Param]
    role: input
    origin: path
    key: [0]
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [BeegoInput.Params]
    role: input
    origin: path
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [BeegoInput.Query]
    role: input
    origin: query
    key: [0]
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [BeegoInput.Header, BeegoInput.Cookie, Context.GetCookie]
    role: input
    origin: header
    key: [0]
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [BeegoInput.RequestBody, BeegoInput.CopyBody]
    role: input
    origin: body
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [BeegoInput.Bind]
    role: input
    origin: query
    key: [1]
    into: 0
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [Context.Bind*]
    role: input
    origin: body
    into: 0
  - package: github.com/beego/beego/v2/server/web
    symbols: [Controller.GetString*, Controller.GetInt*, Controller.GetUint*]
    role: input
    origin: query
    key: [0]
  - package: github.com/beego/beego/v2/server/web
    symbols: [Controller.Bind*, Controller.ParseForm]
    role: input
    origin: body
    into: 0
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [BeegoInput.SetData]
    role: set
    key: [0]
    value: 1
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [BeegoInput.GetData]
    role: get
    key: [0]
  - package: github.com/beego/beego/v2/server/web
    symbols: [NewHttpSever, NewHttpServerWithCfg, NewNamespace]
    role: group
  - package: github.com/beego/beego/v2/server/web
    symbols: [Namespace.Filter]
    role: wrap
  - package: github.com/beego/beego/v2/server/web
    symbols: [Get, Post, Put, Patch, Delete, Head, Options, Any, HttpServer.Get, HttpServer.Post, HttpServer.Put, HttpServer.Patch, HttpServer.Delete, HttpServer.Head, HttpServer.Options, HttpServer.Any, Namespace.Get, Namespace.Post, Namespace.Put, Namespace.Patch, Namespace.Delete, Namespace.Head, Namespace.Options, Namespace.Any]
    role: route
  # A filter stops the chain by starting the response.
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [Context.WriteString, Context.Redirect, Context.*Resp, Response.Write, Response.WriteHeader, BeegoOutput.Body, BeegoOutput.JSON]
    role: abort
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [Context.Abort]
    role: exit
  - package: github.com/beego/beego/v2/server/web
    symbols: [Controller.Abort, Controller.CustomAbort, Controller.StopRun]
    role: exit
  - package: github.com/beego/beego/v2/server/web/context
    symbols: [BeegoInput, BeegoOutput, Response]
    role: request
