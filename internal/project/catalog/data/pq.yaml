library: pq
module: github.com/lib/pq
version: v1.12.3
calls:
  - package: github.com/lib/pq
    symbols: [CopyIn, CopyInSchema]
    role: build
