library: gocql
module: github.com/gocql/gocql
version: v1.7.0
calls:
  - package: github.com/gocql/gocql
    symbols: [Session.Query, Batch.Query]
    role: statement
    format: handed-sql
    filter: 0
    value: 1
  - package: github.com/gocql/gocql
    symbols: [Query.Scan*, Query.MapScan*, Iter.Scan, Iter.MapScan, Scanner.Scan]
    role: decode
    into: 0
  - package: github.com/gocql/gocql
    symbols: [Query.*]
    role: pass
    value: recv
