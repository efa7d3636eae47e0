library: chi
module: github.com/go-chi/chi/v5
version: v5.5.0
calls:
  - package: github.com/go-chi/chi/v5
    symbols: [URLParam]
    role: input
    origin: path
    key: [1]
  - package: github.com/go-chi/chi/v5
    symbols: [URLParamFromCtx, Context.URLParam]
    role: input
    origin: path
    key: [0]
  - package: github.com/go-chi/chi/v5
    symbols: [NewRouter, NewMux, "*.With"]
    role: group
  - package: github.com/go-chi/chi/v5
    symbols: ["*.Group"]
    role: group
    callback: 0
  - package: github.com/go-chi/chi/v5
    symbols: ["*.Route"]
    role: group
    callback: 1
  - package: github.com/go-chi/chi/v5
    symbols: ["*.Use"]
    role: use
  - package: github.com/go-chi/chi/v5
    symbols: ["*.Get", "*.Post", "*.Put", "*.Patch", "*.Delete", "*.Head", "*.Options", "*.Connect", "*.Trace", "*.Handle*", "*.Method", "*.MethodFunc", "*.Mount"]
    role: route
---
library: gorilla/mux
module: github.com/gorilla/mux
version: v1.8.1
calls:
  - package: github.com/gorilla/mux
    symbols: [Vars]
    role: input
    origin: path
  - package: github.com/gorilla/mux
    symbols: [NewRouter, Route.Subrouter, "*.Path", "*.PathPrefix"]
    role: group
  - package: github.com/gorilla/mux
    symbols: [Router.Use]
    role: wrap
  - package: github.com/gorilla/mux
    symbols: [Router.Handle, Router.HandleFunc, Route.Handler, Route.HandlerFunc]
    role: route
---
library: gorilla/schema
module: github.com/gorilla/schema
version: v1.4.1
calls:
  - package: github.com/gorilla/schema
    symbols: [Decoder.Decode]
    role: decode
    into: 0
---
library: httprouter
module: github.com/julienschmidt/httprouter
version: v1.3.0
calls:
  - package: github.com/julienschmidt/httprouter
    symbols: [Params.ByName]
    role: input
    origin: path
    key: [0]
  - package: github.com/julienschmidt/httprouter
    symbols: [New]
    role: group
  - package: github.com/julienschmidt/httprouter
    symbols: [Router.GET, Router.POST, Router.PUT, Router.PATCH, Router.DELETE, Router.HEAD, Router.OPTIONS, "Router.Handle*"]
    role: route
