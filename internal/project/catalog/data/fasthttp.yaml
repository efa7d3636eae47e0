library: fasthttp
module: github.com/valyala/fasthttp
version: v1.84.0
also:
  - github.com/valyala/fasthttp@v1.58.0
calls:
  # Routers keep the parameters of the path among the user values.
  - package: github.com/valyala/fasthttp
    symbols: [RequestCtx.SetUserValue, RequestCtx.SetUserValueBytes]
    role: set
    origin: path
    key: [0]
    value: 1
  - package: github.com/valyala/fasthttp
    symbols: [RequestCtx.UserValue, RequestCtx.UserValueBytes, RequestCtx.Value]
    role: get
    origin: path
    key: [0]
  - package: github.com/valyala/fasthttp
    symbols: [RequestCtx.Path, RequestCtx.RequestURI, RequestCtx.URI]
    role: input
    origin: path
  - package: github.com/valyala/fasthttp
    symbols: [RequestCtx.QueryArgs]
    role: input
    origin: query
  - package: github.com/valyala/fasthttp
    symbols: [RequestCtx.FormValue]
    role: input
    origin: query
    key: [0]
  - package: github.com/valyala/fasthttp
    symbols: [RequestCtx.PostBody, RequestCtx.PostArgs, RequestCtx.MultipartForm*, RequestCtx.RequestBodyStream]
    role: input
    origin: body
  - package: github.com/valyala/fasthttp
    symbols: [RequestHeader.Peek, RequestHeader.PeekBytes, RequestHeader.Cookie]
    role: input
    origin: header
    key: [0]
  - package: github.com/valyala/fasthttp
    symbols: [Request.Body]
    role: input
    origin: body
  - package: github.com/valyala/fasthttp
    symbols: [Args.Peek, Args.PeekBytes, Args.PeekMulti, Args.GetUint, Args.GetUintOrZero]
    role: input
    origin: query
    key: [0]
---
library: fasthttp/router
module: github.com/fasthttp/router
version: v1.5.4
calls:
  - package: github.com/fasthttp/router
    symbols: [New, "*.Group"]
    role: group
  - package: github.com/fasthttp/router
    symbols: ["*.GET", "*.POST", "*.PUT", "*.PATCH", "*.DELETE", "*.HEAD", "*.OPTIONS", "*.ANY", "*.Handle"]
    role: route
  - package: github.com/fasthttp/router
    symbols: [Router.Handler]
    role: serve
---
library: fastglue
module: github.com/zerodha/fastglue
version: v1.8.0
calls:
  - package: github.com/zerodha/fastglue
    symbols: [Request.Decode, Request.DecodeFail]
    role: input
    origin: body
    into: 0
  - package: github.com/zerodha/fastglue
    symbols: [Request.ParseAuthHeader]
    role: input
    origin: header
  - package: github.com/zerodha/fastglue
    symbols: [New, NewGlue]
    role: group
  - package: github.com/zerodha/fastglue
    symbols: [Fastglue.Before]
    role: wrap
  - package: github.com/zerodha/fastglue
    symbols: [Fastglue.GET, Fastglue.POST, Fastglue.PUT, Fastglue.DELETE, Fastglue.HEAD, Fastglue.OPTIONS, Fastglue.Any, Fastglue.NotFound]
    role: route
  - package: github.com/zerodha/fastglue
    symbols: [Fastglue.Handler]
    role: pass
    value: recv
  - package: github.com/zerodha/fastglue
    symbols: [Req*Params]
    role: pass
    value: 0
