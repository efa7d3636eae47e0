library: protobuf structs
module: google.golang.org/protobuf
version: v1.36.12
calls:
  - package: google.golang.org/protobuf/types/known/structpb
    symbols: [NewStruct, NewValue, NewStringValue, NewNumberValue, NewStructValue, NewList, NewListValue]
    role: pass
    value: 0
