library: Echo
module: github.com/labstack/echo/v4
version: v4.16.6
also:
  - github.com/labstack/echo/v5@v5.4.7
calls:
  - package: github.com/labstack/echo/v4
    symbols: [Context.Param, Context.ParamOr]
    role: input
    origin: path
    key: [0]
    value: 1
  - package: github.com/labstack/echo/v4
    symbols: [Context.QueryParam, Context.QueryParamOr]
    role: input
    origin: query
    key: [0]
    value: 1
  - package: github.com/labstack/echo/v4
    symbols: [Context.FormValue, Context.FormValueOr]
    role: input
    origin: body
    key: [0]
    value: 1
  - package: github.com/labstack/echo/v4
    symbols: [Context.Cookie]
    role: input
    origin: header
    key: [0]
  - package: github.com/labstack/echo/v4
    symbols: [Context.QueryParams]
    role: input
    origin: query
  - package: github.com/labstack/echo/v4
    symbols: [Context.FormParams, Context.FormValues]
    role: input
    origin: body
  - package: github.com/labstack/echo/v4
    symbols: [Context.Bind, DefaultBinder.Bind]
    role: bind
    into: 0
  - package: github.com/labstack/echo/v4
    symbols: [PathParam*]
    role: input
    origin: path
    key: [1]
  - package: github.com/labstack/echo/v4
    symbols: [QueryParam, QueryParamOr, QueryParams, QueryParamsOr]
    role: input
    origin: query
    key: [1]
  - package: github.com/labstack/echo/v4
    symbols: [FormValue*]
    role: input
    origin: body
    key: [1]
  - package: github.com/labstack/echo/v4
    symbols: [BindBody, DefaultBinder.BindBody]
    role: input
    origin: body
    into: 1
  - package: github.com/labstack/echo/v4
    symbols: [BindQueryParams, DefaultBinder.BindQueryParams]
    role: input
    origin: query
    into: 1
  - package: github.com/labstack/echo/v4
    symbols: [BindPathValues, DefaultBinder.BindPathParams]
    role: input
    origin: path
    into: 1
  - package: github.com/labstack/echo/v4
    symbols: [New, Echo.Group, Group.Group]
    role: group
  - package: github.com/labstack/echo/v4
    symbols: [Echo.Use, Echo.Pre]
    role: wrap
  - package: github.com/labstack/echo/v4
    symbols: [Group.Use]
    role: use
  - package: github.com/labstack/echo/v4
    symbols: ["*.GET", "*.POST", "*.PUT", "*.PATCH", "*.DELETE", "*.HEAD", "*.OPTIONS", "*.Any"]
    role: route
    callback: 1
  - package: github.com/labstack/echo/v4
    symbols: [Echo.Add, Echo.Match, Group.Add, Group.Match]
    role: route
    callback: 2
