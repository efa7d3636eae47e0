library: gorilla/websocket
module: github.com/gorilla/websocket
version: v1.5.3
calls:
  - package: github.com/gorilla/websocket
    symbols: [Conn.ReadMessage, Conn.NextReader]
    role: input
    origin: body
  - package: github.com/gorilla/websocket
    symbols: [Conn.ReadJSON]
    role: input
    origin: body
    into: 0
  - package: github.com/gorilla/websocket
    symbols: [ReadJSON]
    role: input
    origin: body
    into: 1
---
library: coder/websocket
module: github.com/coder/websocket
version: v1.8.15
also: [nhooyr.io/websocket@v1.8.17]
calls:
  - package: github.com/coder/websocket
    symbols: [Conn.Read, Conn.Reader]
    role: input
    origin: body
  - package: github.com/coder/websocket/wsjson
    symbols: [Read]
    role: input
    origin: body
    into: 1
