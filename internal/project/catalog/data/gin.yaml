library: Gin
module: github.com/gin-gonic/gin
version: v1.12.0
calls:
  - package: github.com/gin-gonic/gin
    symbols: [Context.Param, Params.Get, Params.ByName]
    role: input
    origin: path
    key: [0]
  - package: github.com/gin-gonic/gin
    symbols:
      [Context.Query, Context.DefaultQuery, Context.GetQuery, Context.QueryArray, Context.GetQueryArray,
       Context.QueryMap, Context.GetQueryMap]
    role: input
    origin: query
    key: [0]
    value: 1
  - package: github.com/gin-gonic/gin
    symbols: [Context.PostForm*, Context.DefaultPostForm, Context.GetPostForm*]
    role: input
    origin: body
    key: [0]
    value: 1
  - package: github.com/gin-gonic/gin
    symbols: [Context.GetHeader, Context.Cookie]
    role: input
    origin: header
    key: [0]
  - package: github.com/gin-gonic/gin
    symbols: [Context.GetRawData]
    role: input
    origin: body
  - package: github.com/gin-gonic/gin
    symbols: [Context.BindUri, Context.ShouldBindUri]
    role: input
    origin: path
    into: 0
  - package: github.com/gin-gonic/gin
    symbols: [Context.BindHeader, Context.ShouldBindHeader]
    role: input
    origin: header
    into: 0
  - package: github.com/gin-gonic/gin
    symbols: [Context.BindQuery, Context.ShouldBindQuery]
    role: input
    origin: query
    into: 0
  - package: github.com/gin-gonic/gin
    symbols: [Context.Bind*, Context.ShouldBind*, Context.MustBindWith]
    role: input
    origin: body
    into: 0
  - package: github.com/gin-gonic/gin
    symbols: [New, Default, "*.Group"]
    role: group
  - package: github.com/gin-gonic/gin
    symbols: ["*.Use"]
    role: use
  - package: github.com/gin-gonic/gin
    symbols: ["*.GET", "*.POST", "*.PUT", "*.PATCH", "*.DELETE", "*.HEAD", "*.OPTIONS", "*.Any", "*.Handle", "*.Match"]
    role: route
  - package: github.com/gin-gonic/gin
    symbols: [Context.Next]
    role: next
  - package: github.com/gin-gonic/gin
    symbols: [Context.Abort*]
    role: abort
