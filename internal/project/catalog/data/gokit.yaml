library: Go kit
module: github.com/go-kit/kit
version: v0.13.0
calls:
  - package: github.com/go-kit/kit/transport/http
    symbols: [NewServer]
    role: stages
  - package: github.com/go-kit/kit/transport/http
    symbols: [ServerBefore]
    role: pass
    value: 0
  - package: github.com/go-kit/kit/endpoint
    symbols: [Chain]
    role: compose
