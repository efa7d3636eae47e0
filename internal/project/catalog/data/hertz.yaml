library: Hertz
module: github.com/cloudwego/hertz
version: v0.10.2
calls:
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.Param]
    role: input
    origin: path
    key: [0]
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.Query, RequestContext.GetQuery, RequestContext.DefaultQuery]
    role: input
    origin: query
    key: [0]
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.PostForm, RequestContext.GetPostForm, RequestContext.FormValue]
    role: input
    origin: body
    key: [0]
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.GetHeader, RequestContext.Cookie]
    role: input
    origin: header
    key: [0]
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.BindPath]
    role: input
    origin: path
    into: 0
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.BindQuery]
    role: input
    origin: query
    into: 0
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.BindHeader]
    role: input
    origin: header
    into: 0
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.BindJSON, RequestContext.BindForm]
    role: input
    origin: body
    into: 0
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.Body, RequestContext.GetRawData]
    role: input
    origin: body
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.Bind, RequestContext.BindAndValidate]
    role: bind
    into: 0
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.Next]
    role: next
  - package: github.com/cloudwego/hertz/pkg/app
    symbols: [RequestContext.Abort*]
    role: abort
  - package: github.com/cloudwego/hertz/pkg/app/server
    symbols: [New, Default]
    role: group
  - package: github.com/cloudwego/hertz/pkg/route
    symbols: ["*.Group"]
    role: group
  - package: github.com/cloudwego/hertz/pkg/route
    symbols: ["*.Use"]
    role: use
  - package: github.com/cloudwego/hertz/pkg/route
    symbols: ["*.GET", "*.POST", "*.PUT", "*.PATCH", "*.DELETE", "*.HEAD", "*.OPTIONS", "*.Any", "*.Handle"]
    role: route
