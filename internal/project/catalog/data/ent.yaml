library: ent (generated code)
module: entgo.io/ent
version: v0.14.6
unchecked: the code is generated for each project and is recognised by its shape
calls:
  - package: entgo.io/ent/generated/*
    symbols: [Client.Get, Client.GetX, Query.First*, Query.Only*, UpdateOne.Save*, UpdateOne.Exec*, DeleteOne.Exec*]
    role: statement
    format: ent
    single: true
  - package: entgo.io/ent/generated/*
    symbols: [Select.Scan, Select.ScanX, GroupBy.Scan]
    role: statement
    format: ent
    into: 0
  - package: entgo.io/ent/generated/*
    symbols: [Query.All*, Query.IDs*, Query.Count*, Query.Exist*, Query.Paginate, Select.String*, Select.Int*,
              Select.Float64*, Select.Bool*, "*.Save", "*.SaveX", "*.Exec", "*.ExecX", UpsertOne.ID, UpsertOne.IDX]
    role: statement
    format: ent
  - package: entgo.io/ent/generated/*
    symbols: [Client.ExecContext, Client.QueryContext]
    role: statement
    format: sql
    filter: 0
    value: 1

  # These start a chain or make a predicate. The other calls change their builder in place.
  - package: entgo.io/ent/generated/*
    symbols: [Client.*, Entity.*, Query.Clone, Query.Query*, And, Or, Not, Equals.*, IsNil.*, Matches.*, Compares.*,
              Has.*, HasWith.*]
    role: build
    discarded: lost
  - package: entgo.io/ent/generated/*
    symbols: ["*.*"]
    role: build
    discarded: kept
---
library: ent
module: entgo.io/ent
version: v0.14.6
calls:
  - package: entgo.io/ent/dialect/sql
    symbols: [And, Or, Not, EQ, NEQ, In, NotIn, GT, GTE, LT, LTE, IsNull, NotNull, Like, Contains, ContainsFold,
              HasPrefix, HasSuffix, Field*, AndPredicates, OrPredicates, NotPredicates, ConflictColumns, DoNothing,
              ResolveWithIgnore]
    role: build
  - package: entgo.io/ent/dialect/sql
    symbols: [Selector.Where]
    role: build
    discarded: kept
  - package: entgo.io/ent/dialect/sql
    symbols: [Selector.C]
    role: pass
    value: 0

  # A decision in the context skips every policy.
  - package: entgo.io/ent/privacy
    symbols: [DecisionContext]
    role: bypass
