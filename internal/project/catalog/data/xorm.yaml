library: xorm
module: xorm.io/xorm
version: v1.4.3
calls:
  # A struct that is read into, counted or deleted is a filter too: its fields that are not zero.
  # Running a statement resets a session.
  - package: xorm.io/xorm
    symbols: [Session.Get]
    role: statement
    format: select
    discarded: kept
    table: 0[]
    filter: 0
    into: 0
  - package: xorm.io/xorm
    symbols: [Engine.Get, "*Interface.Get"]
    role: statement
    format: select
    table: 0[]
    filter: 0
    into: 0
  - package: xorm.io/xorm
    symbols: [Session.GetOrError]
    role: statement
    format: select
    table: 0[]
    filter: 0
    into: 0
    single: true
    discarded: kept
  - package: xorm.io/xorm
    symbols: [Session.Find]
    role: statement
    format: select
    discarded: kept
    table: 0
    filter: 1
    into: 0
  - package: xorm.io/xorm
    symbols: [Engine.Find, "*Interface.Find"]
    role: statement
    format: select
    table: 0
    filter: 1
    into: 0
  - package: xorm.io/xorm
    symbols: [Session.FindAndCount]
    role: statement
    format: select
    discarded: kept
    table: 0
    filter: 1
    into: 0
  - package: xorm.io/xorm
    symbols: [Engine.FindAndCount]
    role: statement
    format: select
    table: 0
    filter: 1
    into: 0
  - package: xorm.io/xorm
    symbols: [Session.Count, Session.Exist]
    role: statement
    format: select
    discarded: kept
    table: 0[]
    filter: 0
  - package: xorm.io/xorm
    symbols: [Engine.Count, Engine.Exist, "*Interface.Count", "*Interface.Exist"]
    role: statement
    format: select
    table: 0[]
    filter: 0
  - package: xorm.io/xorm
    symbols: [Session.Rows, Session.Iterate, Session.Sum*]
    role: statement
    format: select
    discarded: kept
    table: 0
    filter: 0
  - package: xorm.io/xorm
    symbols: [Engine.Rows, Engine.Iterate, Engine.Sum*, "*Interface.Rows", "*Interface.Iterate", "*Interface.Sum*"]
    role: statement
    format: select
    table: 0
    filter: 0
  - package: xorm.io/xorm
    symbols: [Session.Insert]
    role: statement
    format: insert
    discarded: kept
    table: 0[]
    value: 0[]
    into: 0
  - package: xorm.io/xorm
    symbols: [Engine.Insert, "*Interface.Insert"]
    role: statement
    format: insert
    table: 0[]
    value: 0[]
    into: 0
  - package: xorm.io/xorm
    symbols: [Session.InsertOne]
    role: statement
    format: insert
    discarded: kept
    table: 0
    value: 0
    into: 0
  - package: xorm.io/xorm
    symbols: [Engine.InsertOne, "*Interface.InsertOne"]
    role: statement
    format: insert
    table: 0
    value: 0
    into: 0
  - package: xorm.io/xorm
    symbols: [Session.InsertMulti]
    role: statement
    format: insert
    table: 0
    value: 0
    discarded: kept
  - package: xorm.io/xorm
    symbols: [Session.Update]
    role: statement
    format: update
    discarded: kept
    table: 0
    value: 0
    filter: 1
  - package: xorm.io/xorm
    symbols: [Engine.Update, "*Interface.Update"]
    role: statement
    format: update
    table: 0
    value: 0
    filter: 1
  - package: xorm.io/xorm
    symbols: [Session.Delete, Session.Truncate]
    role: statement
    format: delete
    discarded: kept
    table: 0[]
    filter: 0
  - package: xorm.io/xorm
    symbols: [Engine.Delete, Engine.Truncate, "*Interface.Delete", "*Interface.Truncate"]
    role: statement
    format: delete
    table: 0[]
    filter: 0
  - package: xorm.io/xorm
    symbols: [Session.Exec, Session.Query*]
    role: statement
    format: run
    discarded: kept
    filter: 0
    value: 0
  - package: xorm.io/xorm
    symbols: [Engine.Exec, Engine.Query*, "*Interface.Exec", "*Interface.Query*"]
    role: statement
    format: run
    filter: 0
    value: 0
  - package: xorm.io/xorm
    symbols: [Rows.Scan]
    role: decode
    into: 0

  # A session changes in place. The engine starts a new one.
  - package: xorm.io/xorm
    symbols: [Session.Table]
    role: build
    format: from
    discarded: kept
    table: 0
  - package: xorm.io/xorm
    symbols: [Engine.Table, Interface.Table]
    role: build
    format: from
    table: 0
  - package: xorm.io/xorm
    symbols: [Session.Alias]
    role: build
    format: alias
    discarded: kept
    value: 0
  - package: xorm.io/xorm
    symbols: [Engine.Alias, Interface.Alias]
    role: build
    format: alias
    value: 0
  - package: xorm.io/xorm
    symbols: [Session.Where, Session.And]
    role: build
    format: where
    discarded: kept
    filter: 0
    value: 1
  - package: xorm.io/xorm
    symbols: [Engine.Where, Interface.Where]
    role: build
    format: where
    filter: 0
    value: 1
  - package: xorm.io/xorm
    symbols: [Session.Or]
    role: build
    format: or
    discarded: kept
    filter: 0
    value: 1
  - package: xorm.io/xorm
    symbols: [Session.ID]
    role: build
    format: equals
    discarded: kept
    value: 0
  - package: xorm.io/xorm
    symbols: [Engine.ID, Interface.ID]
    role: build
    format: equals
    value: 0
  - package: xorm.io/xorm
    symbols: [Session.In]
    role: build
    format: equals
    discarded: kept
    key: [0]
    value: 1
  - package: xorm.io/xorm
    symbols: [Engine.In, Interface.In]
    role: build
    format: equals
    key: [0]
    value: 1
  - package: xorm.io/xorm
    symbols: [Session.Join]
    role: build
    format: join
    discarded: kept
    key: [0]
    table: 1
    filter: 2
    value: 3
  - package: xorm.io/xorm
    symbols: [Engine.Join, Interface.Join]
    role: build
    format: join
    key: [0]
    table: 1
    filter: 2
    value: 3
  - package: xorm.io/xorm
    symbols: [Session.Having]
    role: build
    format: having
    discarded: kept
    filter: 0
  - package: xorm.io/xorm
    symbols: [Engine.Having]
    role: build
    format: having
    filter: 0
  - package: xorm.io/xorm
    symbols: [Session.SQL]
    role: build
    format: raw
    discarded: kept
    filter: 0
    value: 1
  - package: xorm.io/xorm
    symbols: [Engine.SQL, Interface.SQL]
    role: build
    format: raw
    filter: 0
    value: 1
  - package: xorm.io/xorm
    symbols: [Session.Cols]
    role: build
    format: columns
    discarded: kept
    value: 0
  - package: xorm.io/xorm
    symbols: [Engine.Cols, Interface.Cols]
    role: build
    format: columns
    value: 0
  - package: xorm.io/xorm
    symbols: [Session.Omit]
    role: build
    format: omit
    discarded: kept
    value: 0
  - package: xorm.io/xorm
    symbols: [Engine.Omit, Interface.Omit]
    role: build
    format: omit
    value: 0
  - package: xorm.io/xorm
    symbols: [Session.NoAutoCondition]
    role: build
    format: no-examples
    discarded: kept
  - package: xorm.io/xorm
    symbols: [Engine.NoAutoCondition, Interface.NoAutoCondition]
    role: build
    format: no-examples
  - package: xorm.io/xorm
    symbols: [Session.Context, Session.Select, Session.Distinct, Session.AllCols, Session.MustCols, Session.UseBool,
              Session.Nullable, Session.NotIn, Session.Limit, Session.OrderBy, Session.Asc, Session.Desc,
              Session.GroupBy, Session.Incr, Session.Decr, Session.SetExpr, Session.Unscoped, Session.ForUpdate,
              Session.No*, Session.Prepare, Session.Cascade, Session.Before, Session.After, Session.BufferSize,
              Session.IndexHint, Session.MustLogSQL, Session.ContextCache]
    role: build
    discarded: kept
  - package: xorm.io/xorm
    symbols: [Engine.NewSession, Engine.Context, Engine.Select, Engine.Distinct, Engine.AllCols, Engine.MustCols,
              Engine.UseBool, Engine.Nullable, Engine.NotIn, Engine.Limit, Engine.OrderBy, Engine.Asc, Engine.Desc,
              Engine.GroupBy, Engine.Incr, Engine.Decr, Engine.SetExpr, Engine.Unscoped, Engine.No*, Engine.Prepare,
              Engine.Cascade, Engine.Before, Engine.After, Engine.BufferSize, "*Interface.NewSession",
              "*Interface.Context", "*Interface.Select", "*Interface.Distinct", "*Interface.AllCols",
              "*Interface.MustCols", "*Interface.UseBool", "*Interface.Nullable", "*Interface.NotIn",
              "*Interface.Limit", "*Interface.OrderBy", "*Interface.Asc", "*Interface.Desc", "*Interface.GroupBy",
              "*Interface.Incr", "*Interface.Decr", "*Interface.SetExpr", "*Interface.Unscoped", "*Interface.No*"]
    role: build
---
library: xorm builder
module: xorm.io/builder
version: v0.3.13
calls:
  - package: xorm.io/builder
    symbols: [Eq]
    role: build
    format: all-of
  - package: xorm.io/builder
    symbols: [And]
    role: build
    format: all-of
    value: 0
  - package: xorm.io/builder
    symbols: [Or]
    role: build
    format: any-of
    value: 0
  - package: xorm.io/builder
    symbols: [In]
    role: build
    format: equals
    key: [0]
    value: 1
  - package: xorm.io/builder
    symbols: [Expr]
    role: build
    format: raw
    filter: 0
    value: 1
  - package: xorm.io/builder
    symbols: [Exists]
    role: build
    format: exists
    value: 0
  - package: xorm.io/builder
    symbols: [Neq, Lt, Lte, Gt, Gte, Like, Between, IsNull, NotNull, NotIn, NotExists, NewCond, Dialect, MySQL,
              Postgres, SQLite]
    role: build
  - package: xorm.io/builder
    symbols: [Select]
    role: build
    format: select
    value: 0
  - package: xorm.io/builder
    symbols: [Builder.Select]
    role: build
    format: select
    value: 0
    discarded: kept
  - package: xorm.io/builder
    symbols: [Builder.From]
    role: build
    format: from
    table: 0
    discarded: kept
  - package: xorm.io/builder
    symbols: [Builder.Where, Builder.And]
    role: build
    format: where
    filter: 0
    discarded: kept
  - package: xorm.io/builder
    symbols: [Builder.Or]
    role: build
    format: or
    filter: 0
    discarded: kept
  - package: xorm.io/builder
    symbols: [Builder.InnerJoin, Builder.LeftJoin, Builder.RightJoin, Builder.FullJoin]
    role: build
    format: join
    table: 0
    filter: 1
    discarded: kept
  - package: xorm.io/builder
    symbols: [Builder.Join]
    role: build
    format: join
    key: [0]
    table: 1
    filter: 2
    discarded: kept
  - package: xorm.io/builder
    symbols: [Builder.Union]
    role: build
    format: union
    value: 1
    discarded: kept
  - package: xorm.io/builder
    symbols: [Builder.OrderBy, Builder.GroupBy, Builder.Having, Builder.Limit]
    role: build
    discarded: kept
  - package: xorm.io/builder
    symbols: [Builder.ToSQL]
    role: build
    format: to-sql
  - package: xorm.io/builder
    symbols: ["*.And"]
    role: build
    format: all-of
    key: [recv]
    value: 0
  - package: xorm.io/builder
    symbols: ["*.Or"]
    role: build
    format: any-of
    key: [recv]
    value: 0
