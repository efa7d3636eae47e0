library: Connect
module: connectrpc.com/connect
version: v1.21.1
also:
  - github.com/bufbuild/connect-go@v1.10.0
calls:
  - package: connectrpc.com/connect
    symbols: [Request.Msg, ClientStream.Msg, BidiStream.Receive]
    role: input
    origin: body
  - package: connectrpc.com/connect
    symbols:
      [Request.Header, AnyRequest.Header, ClientStream.RequestHeader, BidiStream.RequestHeader,
       CallInfo.RequestHeader]
    role: input
    origin: header
  - package: connectrpc.com/connect
    symbols: [WithInterceptors]
    role: intercept
---
library: gRPC
module: google.golang.org/grpc
version: v1.85.0
calls:
  - package: google.golang.org/grpc/metadata
    symbols: [FromIncomingContext]
    role: input
    origin: header
  - package: google.golang.org/grpc/metadata
    symbols: [ValueFromIncomingContext, MD.Get]
    role: input
    origin: header
    key: [0]
  - package: google.golang.org/grpc
    symbols: [UnaryInterceptor, ChainUnaryInterceptor]
    role: intercept
