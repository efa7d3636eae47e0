library: oapi-codegen runtime
module: github.com/oapi-codegen/runtime
version: v1.10.1
calls:
  - package: github.com/oapi-codegen/runtime
    symbols: [BindStyledParameterWithOptions]
    role: decode
    into: 3
  - package: github.com/oapi-codegen/runtime
    symbols: [BindStyledParameter]
    role: decode
    into: 4
  - package: github.com/oapi-codegen/runtime
    symbols: [BindStyledParameterWithLocation]
    role: decode
    into: 5
  - package: github.com/oapi-codegen/runtime
    symbols: [BindStringToObject*]
    role: decode
    into: 1
  - package: github.com/oapi-codegen/runtime
    symbols: [BindQueryParameter*, BindRawQueryParameter]
    role: input
    origin: query
    key: [3]
    into: 5
  - package: github.com/oapi-codegen/runtime
    symbols: [BindForm, BindMultipart]
    role: input
    origin: body
    into: 0
  - package: github.com/oapi-codegen/runtime
    symbols: [BindJSONBody]
    role: input
    origin: body
    into: 1
---
library: oapi-codegen (before version 2)
module: github.com/deepmap/oapi-codegen
version: v1.11.0
calls:
  - package: github.com/deepmap/oapi-codegen/pkg/runtime
    symbols: [BindStyledParameter]
    role: decode
    into: 4
  - package: github.com/deepmap/oapi-codegen/pkg/runtime
    symbols: [BindStyledParameterWithLocation]
    role: decode
    into: 5
  - package: github.com/deepmap/oapi-codegen/pkg/runtime
    symbols: [BindQueryParameter]
    role: input
    origin: query
    key: [3]
    into: 5
