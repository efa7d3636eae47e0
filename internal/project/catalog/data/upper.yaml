library: upper/db
module: github.com/upper/db/v4
version: v4.10.2
calls:
  - package: github.com/upper/db/v4
    symbols: [Result.One]
    role: statement
    format: select
    into: 0
    single: true
  - package: github.com/upper/db/v4
    symbols: [Result.All, Result.Next]
    role: statement
    format: select
    into: 0
  - package: github.com/upper/db/v4
    symbols: [Result.Count, Result.Exists, Result.Total*, Collection.Count]
    role: statement
    format: select
  - package: github.com/upper/db/v4
    symbols: [Collection.Insert*]
    role: statement
    format: insert
    value: 0
  - package: github.com/upper/db/v4
    symbols: [Result.Update]
    role: statement
    format: update
    value: 0
  - package: github.com/upper/db/v4
    symbols: [Collection.UpdateReturning]
    role: statement
    format: update
    key: [0.ID]
  - package: github.com/upper/db/v4
    symbols: [Result.Delete, Collection.Truncate]
    role: statement
    format: delete
  - package: github.com/upper/db/v4
    symbols: [SQL.Exec*, SQL.Query*, SQL.Iterator*]
    role: statement
    format: sql
    filter: 0
    value: 1
  - package: github.com/upper/db/v4
    symbols: [Session.Collection]
    role: build
    format: from
    table: 0
  - package: github.com/upper/db/v4
    symbols: [Collection.Find, Result.And]
    role: build
    format: where-bare
    filter: 0
    value: 0
  - package: github.com/upper/db/v4
    symbols: [Result.Limit, Result.Offset, Result.OrderBy, Result.Select, Result.GroupBy, Result.Paginate, Result.Page,
              Result.Cursor, Result.NextPage, Result.PrevPage, Session.WithContext]
    role: build
  - package: github.com/upper/db/v4
    symbols: [Cond]
    role: build
    format: all-of
  - package: github.com/upper/db/v4
    symbols: [And]
    role: build
    format: all-of
    value: 0
  - package: github.com/upper/db/v4
    symbols: [Or]
    role: build
    format: any-of
    value: 0
  - package: github.com/upper/db/v4
    symbols: [Raw]
    role: build
    format: raw
    filter: 0
    value: 1
  - package: github.com/upper/db/v4
    symbols: [Eq, In, AnyOf]
    role: pass
    value: 0
  - package: github.com/upper/db/v4
    symbols: [Not*, Gt*, Lt*, Between, Is*, Like, RegExp, After, Before, OnOr*]
    role: build
