library: PocketBase router
module: github.com/pocketbase/pocketbase
version: v0.36.8
calls:
  - package: github.com/pocketbase/pocketbase/tools/router
    symbols: [Event.BindBody]
    role: input
    origin: body
    into: 0
  - package: github.com/pocketbase/pocketbase/tools/router
    symbols: [NewRouter, RouterGroup.Group]
    role: group
  - package: github.com/pocketbase/pocketbase/tools/router
    symbols: [RouterGroup.BindFunc, Route.BindFunc]
    role: wrap
  - package: github.com/pocketbase/pocketbase/tools/router
    symbols: [RouterGroup.Bind, Route.Bind]
    role: wrap
    value: 0[].Func
  - package: github.com/pocketbase/pocketbase/tools/router
    symbols: [RouterGroup.GET, RouterGroup.POST, RouterGroup.PUT, RouterGroup.PATCH, RouterGroup.DELETE, RouterGroup.HEAD, RouterGroup.OPTIONS, RouterGroup.Any]
    role: endpoint
    callback: 1
  - package: github.com/pocketbase/pocketbase/tools/router
    symbols: [RouterGroup.Route]
    role: endpoint
    callback: 2
  - package: github.com/pocketbase/pocketbase/tools/hook
    symbols: [Event.Next]
    role: next
  - package: github.com/pocketbase/pocketbase/tools/hook
    symbols: [Event]
    role: request
