library: pop
module: github.com/gobuffalo/pop/v6
version: v6.4.1
also: [github.com/ory/pop/v6@v6.4.2-0.20260714091811-7f2223c43ab6]
calls:
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.First, Connection.Last, Query.First, Query.Last]
    role: statement
    format: select
    table: 0
    into: 0
    single: true
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Find, Query.Find]
    role: statement
    format: select
    table: 0
    key: [1]
    into: 0
    single: true
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.All, Query.All]
    role: statement
    format: select
    table: 0
    into: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Count, Query.Count, Query.CountByField, Query.Exists]
    role: statement
    format: select
    table: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Reload]
    role: statement
    format: select
    table: 0
    key: [0.ID]
    into: 0
    single: true
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Create, Connection.ValidateAndCreate]
    role: statement
    format: insert
    table: 0
    value: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Save, Connection.ValidateAndSave]
    role: statement
    format: save
    table: 0
    key: [0.ID]
    value: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Update, Connection.UpdateColumns, Connection.ValidateAndUpdate]
    role: statement
    format: update
    table: 0
    key: [0.ID]
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.UpdateQuery]
    role: statement
    format: update
    table: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Destroy]
    role: statement
    format: delete
    table: 0
    key: [0.ID]
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.Delete]
    role: statement
    format: delete
    table: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.Exec, Query.ExecWithCount]
    role: statement
    format: run

  # A query changes in place, and brackets no condition. A connection starts a new one.
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.Where]
    role: build
    format: where-bare
    discarded: kept
    filter: 0
    value: 1
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Where]
    role: build
    format: where-bare
    filter: 0
    value: 1
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.RawQuery]
    role: build
    format: raw
    discarded: kept
    filter: 0
    value: 1
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.RawQuery]
    role: build
    format: raw
    filter: 0
    value: 1
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.Scope]
    role: build
    format: scope
    discarded: kept
    callback: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Scope]
    role: build
    format: scope
    callback: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.BelongsTo]
    role: build
    format: belongs-to
    discarded: kept
    value: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.BelongsTo]
    role: build
    format: belongs-to
    value: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.BelongsToAs, Query.BelongsToThrough]
    role: build
    format: text
    discarded: kept
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.BelongsToAs, Connection.BelongsToThrough]
    role: build
    format: text
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.Eager, Query.EagerPreload]
    role: build
    format: load
    discarded: kept
    value: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Eager, Connection.EagerPreload]
    role: build
    format: load
    value: 0
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.Select, Query.Order, Query.Limit, Query.Paginate*]
    role: build
    discarded: kept
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Select, Connection.Order, Connection.Limit, Connection.Paginate*]
    role: build
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.*Join]
    role: build
    format: join
    table: 0
    filter: 1
    value: 2
    discarded: kept
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.Having]
    role: build
    format: having
    filter: 0
    value: 1
    discarded: kept
  - package: github.com/gobuffalo/pop/v6
    symbols: [Query.GroupBy]
    role: build
    discarded: kept
  - package: github.com/gobuffalo/pop/v6
    symbols: [Connection.Q, Connection.WithContext]
    role: build
