library: alice
module: github.com/justinas/alice
version: v1.2.0
calls:
  - package: github.com/justinas/alice
    symbols: [New, Chain.Append, Chain.Extend]
    role: chain
    value: 0
  - package: github.com/justinas/alice
    symbols: [Chain.Then, Chain.ThenFunc]
    role: endpoint
    value: recv[]
    callback: 0
---
library: negroni
module: github.com/urfave/negroni/v3
version: v3.1.2
calls:
  - package: github.com/urfave/negroni/v3
    symbols: [New]
    role: group
    value: 0
  - package: github.com/urfave/negroni/v3
    symbols: [Classic, Negroni.With]
    role: group
  - package: github.com/urfave/negroni/v3
    symbols: [Negroni.Use, Negroni.UseFunc]
    role: use
  - package: github.com/urfave/negroni/v3
    symbols: [Negroni.UseHandler, Negroni.UseHandlerFunc]
    role: route
  - package: github.com/urfave/negroni/v3
    symbols: [Wrap, WrapFunc]
    role: endpoint
    callback: 0
