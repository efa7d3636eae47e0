library: Iris
module: github.com/kataras/iris/v12
version: v12.2.12
calls:
  - package: github.com/kataras/iris/v12/context
    symbols: [RequestParams.Get, RequestParams.GetTrim, RequestParams.GetEscape, RequestParams.GetDecoded]
    role: input
    origin: path
    key: [0]
  - package: github.com/kataras/iris/v12/context
    symbols: [RequestParams.Store]
    role: input
    origin: path
  - package: github.com/kataras/iris/v12/context
    symbols: [Context.URLParams, Context.URLParamsSorted]
    role: input
    origin: query
  - package: github.com/kataras/iris/v12/context
    symbols: [Context.URLParam*]
    role: input
    origin: query
    key: [0]
  - package: github.com/kataras/iris/v12/context
    symbols: [Context.FormValues, Context.GetBody]
    role: input
    origin: body
  - package: github.com/kataras/iris/v12/context
    symbols: [Context.FormValue*, Context.PostValue*]
    role: input
    origin: body
    key: [0]
  - package: github.com/kataras/iris/v12/context
    symbols: [Context.GetHeader, Context.GetCookie]
    role: input
    origin: header
    key: [0]
  - package: github.com/kataras/iris/v12/context
    symbols: [Context.ReadParams]
    role: input
    origin: path
    into: 0
  - package: github.com/kataras/iris/v12/context
    symbols: [Context.ReadQuery, Context.ReadURL]
    role: input
    origin: query
    into: 0
  - package: github.com/kataras/iris/v12/context
    symbols: [Context.ReadHeaders]
    role: input
    origin: header
    into: 0
  - package: github.com/kataras/iris/v12/context
    symbols: [Context.ReadJSON, Context.ReadXML, Context.ReadYAML, Context.ReadForm, Context.ReadBody, Context.ReadMsgPack, Context.Read*Protobuf]
    role: input
    origin: body
    into: 0
  - package: github.com/kataras/iris/v12
    symbols: [New, Default]
    role: group
  - package: github.com/kataras/iris/v12/core/router
    symbols: ["*.Party"]
    role: group
  - package: github.com/kataras/iris/v12/core/router
    symbols: ["*.PartyFunc"]
    role: group
    callback: 1
  - package: github.com/kataras/iris/v12/core/router
    symbols: ["*.Use", "*.UseOnce"]
    role: use
  - package: github.com/kataras/iris/v12/core/router
    symbols: ["*.UseGlobal", "*.UseRouter"]
    role: wrap
  - package: github.com/kataras/iris/v12/core/router
    symbols: [Party.Get, Party.Post, Party.Put, Party.Patch, Party.Delete, Party.Head, Party.Options, Party.Any, Party.Handle, Party.HandleMany]
    role: route
  - package: github.com/kataras/iris/v12/core/router
    symbols: [APIBuilder.Get, APIBuilder.Post, APIBuilder.Put, APIBuilder.Patch, APIBuilder.Delete, APIBuilder.Head, APIBuilder.Options, APIBuilder.Any, APIBuilder.Handle, APIBuilder.HandleMany]
    role: route
  - package: github.com/kataras/iris/v12/context
    symbols: [Context.Next]
    role: next
  - package: github.com/kataras/iris/v12/context
    symbols: [Context]
    role: relay
  - package: github.com/kataras/iris/v12/core/memstore
    symbols: [Store]
    role: request
