library: go-pg
module: github.com/go-pg/pg/v10
version: v10.15.0
calls:
  - package: github.com/go-pg/pg/v10/orm
    symbols: [Query.Select]
    role: statement
    format: bun
    into: 0
    single: true
  - package: github.com/go-pg/pg/v10/orm
    symbols: [Query.First, Query.Last]
    role: statement
    format: bun
    single: true
  - package: github.com/go-pg/pg/v10/orm
    symbols: [Query.SelectAndCount, Query.SelectOrInsert, Query.Insert, Query.Update, Query.UpdateNotZero, Query.Delete,
              Query.ForceDelete]
    role: statement
    format: bun
    into: 0
  - package: github.com/go-pg/pg/v10/orm
    symbols: [Query.SelectAndCountEstimate, Query.Count, Query.CountEstimate, Query.Exists, Query.ForEach]
    role: statement
    format: bun
  - package: github.com/go-pg/pg/v10
    symbols: [baseDB.Exec*, Tx.Exec*, DBI.Exec*]
    role: statement
    format: bun
    filter: 0
    value: 1
  - package: github.com/go-pg/pg/v10/orm
    symbols: [Query.Exec*, DB.Exec*]
    role: statement
    format: bun
    filter: 0
    value: 1
  - package: github.com/go-pg/pg/v10
    symbols: [baseDB.QueryOne*, Tx.QueryOne*, DBI.QueryOne*]
    role: statement
    format: bun
    into: 0
    filter: 1
    value: 2
    single: true
  - package: github.com/go-pg/pg/v10/orm
    symbols: [Query.QueryOne*, DB.QueryOne*]
    role: statement
    format: bun
    into: 0
    filter: 1
    value: 2
    single: true
  - package: github.com/go-pg/pg/v10
    symbols: [baseDB.Query*, baseDB.Copy*, Tx.Query*, Tx.Copy*, DBI.Query*, DBI.Copy*]
    role: statement
    format: bun
    into: 0
    filter: 1
    value: 2
  - package: github.com/go-pg/pg/v10/orm
    symbols: [Query.Query*, Query.Copy*, DB.Query*, DB.Copy*]
    role: statement
    format: bun
    into: 0
    filter: 1
    value: 2
  # Queries change in place. The model is filled by the call that runs the query.
  - package: github.com/go-pg/pg/v10
    symbols: [baseDB.Model, baseDB.ModelContext, Tx.Model, Tx.ModelContext, DBI.Model, DBI.ModelContext, Model,
              ModelContext]
    role: build
    into: 0
  - package: github.com/go-pg/pg/v10/orm
    symbols: [DB.Model, DB.ModelContext]
    role: build
    into: 0
  - package: github.com/go-pg/pg/v10
    symbols: [DB.WithParam, SafeQuery]
    role: build
  - package: github.com/go-pg/pg/v10/orm
    symbols: [Query.Clone]
    role: build
  - package: github.com/go-pg/pg/v10/orm
    symbols: [Query.*]
    role: build
    discarded: kept
  - package: github.com/go-pg/pg/v10
    symbols: [In, InMulti, Array]
    role: pass
    value: 0
