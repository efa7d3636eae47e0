library: Fiber
module: github.com/gofiber/fiber/v2
version: v2.52.16
also:
  - github.com/gofiber/fiber/v3@v3.7.0
calls:
  - package: github.com/gofiber/fiber/v2
    symbols: ["*Ctx.Params", "*Req.Params", Ctx.ParamsInt]
    role: input
    origin: path
    key: [0]
    value: 1[]
  - package: github.com/gofiber/fiber/v2
    symbols: ["*Ctx.Query", "*Req.Query", Ctx.QueryInt]
    role: input
    origin: query
    key: [0]
    value: 1[]
  - package: github.com/gofiber/fiber/v2
    symbols: ["*Ctx.FormValue", "*Req.FormValue"]
    role: input
    origin: body
    key: [0]
    value: 1[]
  - package: github.com/gofiber/fiber/v2
    symbols: ["*Ctx.Get", "*Ctx.Cookies", "*Req.Get", "*Req.Cookies"]
    role: input
    origin: header
    key: [0]
    value: 1[]
  - package: github.com/gofiber/fiber/v2
    symbols: ["*Ctx.Queries", "*Req.Queries"]
    role: input
    origin: query
  - package: github.com/gofiber/fiber/v2
    symbols: ["*Ctx.Body", "*Ctx.BodyRaw", "*Req.Body", "*Req.BodyRaw"]
    role: input
    origin: body
  - package: github.com/gofiber/fiber/v2
    symbols: [Ctx.AllParams]
    role: input
    origin: path
  - package: github.com/gofiber/fiber/v2
    symbols: [Ctx.BodyParser, Bind.Body, Bind.JSON, Bind.XML, Bind.Form]
    role: input
    origin: body
    into: 0
  - package: github.com/gofiber/fiber/v2
    symbols: [Ctx.QueryParser, Bind.Query]
    role: input
    origin: query
    into: 0
  - package: github.com/gofiber/fiber/v2
    symbols: [Ctx.ParamsParser, Bind.URI]
    role: input
    origin: path
    into: 0
  - package: github.com/gofiber/fiber/v2
    symbols: [Ctx.ReqHeaderParser, Bind.Header]
    role: input
    origin: header
    into: 0
  - package: github.com/gofiber/fiber/v2
    symbols: [Params]
    role: input
    origin: path
    key: [1]
  - package: github.com/gofiber/fiber/v2
    symbols: [Query]
    role: input
    origin: query
    key: [1]
  - package: github.com/gofiber/fiber/v2
    symbols: [Bind.All]
    role: bind
    into: 0
  - package: github.com/gofiber/fiber/v2
    symbols: [New, App.Group, Group.Group, Router.Group]
    role: group
  - package: github.com/gofiber/fiber/v2
    symbols: [App.Route, Group.Route, Router.Route]
    role: group
    callback: 1
  - package: github.com/gofiber/fiber/v2
    symbols: [App.Use, Group.Use, Router.Use]
    role: use
  - package: github.com/gofiber/fiber/v2
    symbols: [App.Get, App.Post, App.Put, App.Patch, App.Delete, App.All, App.Add, Group.Get, Group.Post, Group.Put, Group.Patch, Group.Delete, Group.All, Group.Add, Router.Get, Router.Post, Router.Put, Router.Patch, Router.Delete, Router.All, Router.Add, App.Mount]
    role: route
  - package: github.com/gofiber/fiber/v2
    symbols: ["*Ctx.Next"]
    role: next
