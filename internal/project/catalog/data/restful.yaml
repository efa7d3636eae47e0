library: go-restful
module: github.com/emicklei/go-restful/v3
version: v3.14.0
calls:
  - package: github.com/emicklei/go-restful/v3
    symbols: [Request.PathParameter]
    role: input
    origin: path
    key: [0]
  - package: github.com/emicklei/go-restful/v3
    symbols: [Request.PathParameters]
    role: input
    origin: path
  - package: github.com/emicklei/go-restful/v3
    symbols: [Request.QueryParameter, Request.QueryParameters]
    role: input
    origin: query
    key: [0]
  - package: github.com/emicklei/go-restful/v3
    symbols: [Request.HeaderParameter]
    role: input
    origin: header
    key: [0]
  - package: github.com/emicklei/go-restful/v3
    symbols: [Request.BodyParameter]
    role: input
    origin: body
    key: [0]
  - package: github.com/emicklei/go-restful/v3
    symbols: [Request.ReadEntity]
    role: input
    origin: body
    into: 0
  - package: github.com/emicklei/go-restful/v3
    symbols: [Request.SetAttribute]
    role: set
    key: [0]
    value: 1
  - package: github.com/emicklei/go-restful/v3
    symbols: [Request.Attribute]
    role: get
    key: [0]
  - package: github.com/emicklei/go-restful/v3
    symbols: [NewContainer, WebService.GET, WebService.POST, WebService.PUT, WebService.PATCH, WebService.DELETE, WebService.HEAD, WebService.OPTIONS, WebService.Method]
    role: group
  - package: github.com/emicklei/go-restful/v3
    symbols: [Filter, Container.Filter, WebService.Filter, RouteBuilder.Filter]
    role: wrap
  # A service has no constructor, so any of these may be its first use.
  - package: github.com/emicklei/go-restful/v3
    symbols: [WebService.Path, WebService.Consumes, WebService.Produces, WebService.Doc, WebService.ApiVersion]
    role: use
  - package: github.com/emicklei/go-restful/v3
    symbols: [Add, Container.Add, Container.HandleWithFilter, RouteBuilder.To]
    role: route
  - package: github.com/emicklei/go-restful/v3
    symbols: [RouteBuilder.*, WebService.Route, WebService.Param]
    role: pass
    value: recv
  - package: github.com/emicklei/go-restful/v3
    symbols: [HttpMiddlewareHandlerToFilter]
    role: pass
    value: 0
  - package: github.com/emicklei/go-restful/v3
    symbols: [FilterChain.ProcessFilter]
    role: next
  - package: github.com/emicklei/go-restful/v3
    symbols: [FilterChain]
    role: relay
