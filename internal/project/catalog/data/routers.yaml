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
---
library: gorilla/mux
module: github.com/gorilla/mux
version: v1.8.1
calls:
  - package: github.com/gorilla/mux
    symbols: [Vars]
    role: input
    origin: path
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
