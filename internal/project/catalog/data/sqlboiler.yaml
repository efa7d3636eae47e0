library: sqlboiler (generated code)
module: github.com/aarondl/sqlboiler/v4
version: v4.19.5
unchecked: the code is generated for each project and is recognised by its shape
calls:
  # A name that ends in G uses the global database, and so has one argument less.
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Query.One*]
    role: statement
    format: select
    single: true
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Query.All*, Query.Count*, Query.Exists*]
    role: statement
    format: select
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Query.UpdateAll]
    role: statement
    format: update
    value: 1
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Query.UpdateAllG]
    role: statement
    format: update
    value: 0
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Query.DeleteAll*]
    role: statement
    format: delete
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Find]
    role: statement
    format: select
    key: [1, 2]
    single: true
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [FindG]
    role: statement
    format: select
    key: [0, 1]
    single: true
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Exists]
    role: statement
    format: select
    key: [1, 2]
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [ExistsG]
    role: statement
    format: select
    key: [0, 1]
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Entity.Insert*]
    role: statement
    format: insert
    value: recv
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Entity.Upsert]
    role: statement
    format: upsert
    key: [2]
    value: recv
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Entity.UpsertG]
    role: statement
    format: upsert
    key: [1]
    value: recv
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Entity.Update*]
    role: statement
    format: update
    key: [recv.ID]
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Entity.Delete*]
    role: statement
    format: delete
    key: [recv.ID]
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Entity.Reload*, Entity.Exists*]
    role: statement
    format: select
    key: [recv.ID]
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Slice.UpdateAll*]
    role: statement
    format: update
    key: ["recv[].ID"]
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Slice.DeleteAll*]
    role: statement
    format: delete
    key: ["recv[].ID"]
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Slice.ReloadAll*]
    role: statement
    format: select
    key: ["recv[].ID"]
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Start]
    role: build
    format: steps
    value: 0
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Entity.Related]
    role: build
    format: steps
    key: [recv]
    value: 0
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Column.EQ, Column.IN]
    role: build
    format: equals
    key: [recv]
    value: 0
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Column.LIKE, Column.ILIKE]
    role: build
    format: like
    key: [recv]
    value: 0
  - package: github.com/aarondl/sqlboiler/generated/*
    symbols: [Column.*]
    role: build
---
library: sqlboiler
module: github.com/aarondl/sqlboiler/v4
version: v4.19.5
also: [github.com/volatiletech/sqlboiler/v4@v4.16.2]
calls:
  - package: github.com/aarondl/sqlboiler/v4/queries
    symbols: [Query.Bind, Query.BindP]
    role: statement
    format: run
    into: 1
  - package: github.com/aarondl/sqlboiler/v4/queries
    symbols: [Query.BindG, Query.BindGP]
    role: statement
    format: run
    into: 0
  - package: github.com/aarondl/sqlboiler/v4/queries
    symbols: [Query.QueryRow*]
    role: statement
    format: run
    single: true
  - package: github.com/aarondl/sqlboiler/v4/queries
    symbols: [Query.Exec*, Query.Query*]
    role: statement
    format: run
  - package: github.com/aarondl/sqlboiler/v4/queries
    symbols: [Raw, RawG]
    role: build
    format: raw
    filter: 0
    value: 1
  - package: github.com/aarondl/sqlboiler/v4/queries/qm
    symbols: [SQL]
    role: build
    format: raw
    filter: 0
    value: 1
  - package: github.com/aarondl/sqlboiler/v4/queries/qm
    symbols: [From]
    role: build
    format: from
    table: 0
  - package: github.com/aarondl/sqlboiler/v4/queries/qm
    symbols: [Where, And, WhereIn, AndIn]
    role: build
    format: where
    filter: 0
    value: 1
  - package: github.com/aarondl/sqlboiler/v4/queries/qm
    symbols: [Or, OrIn, OrNotIn]
    role: build
    format: or-bare
    filter: 0
    value: 1
  - package: github.com/aarondl/sqlboiler/v4/queries/qm
    symbols: [Or2]
    role: build
    format: or-bare
    filter: 0
  - package: github.com/aarondl/sqlboiler/v4/queries/qm
    symbols: [Expr]
    role: build
    format: brackets
    value: 0
  - package: github.com/aarondl/sqlboiler/v4/queries/qm
    symbols: ["*Join"]
    role: build
    format: join
    filter: 0
    value: 1
  - package: github.com/aarondl/sqlboiler/v4/queries/qm
    symbols: [Having]
    role: build
    format: having
    filter: 0
    value: 1
  - package: github.com/aarondl/sqlboiler/v4/queries/qm
    symbols: [Load]
    role: build
    format: load
    value: 0
    filter: 1
  - package: github.com/aarondl/sqlboiler/v4/queries/qm
    symbols: [Select, Distinct, WhereNotIn, AndNotIn, GroupBy, OrderBy, Limit, Offset, For, Comment, WithDeleted]
    role: build
