library: gorm/gen (generated code)
module: gorm.io/gen
version: v0.3.27
unchecked: the code is generated for each project and is recognised by its shape
calls:
  - package: gorm.io/gen/generated/*
    symbols: [Do.First, Do.Take, Do.Last, Do.Row]
    role: statement
    format: gorm
    single: true
  - package: gorm.io/gen/generated/*
    symbols: [Do.Scan, Do.ScanByPage, Do.FindInBatches]
    role: statement
    format: gorm
    into: 0
  - package: gorm.io/gen/generated/*
    symbols: [Do.Pluck]
    role: statement
    format: gorm
    into: 1
  - package: gorm.io/gen/generated/*
    symbols: [Do.Find*, Do.FirstOr*, Do.Count, Do.Rows, Do.Create*, Do.Save, Do.Delete, Do.Update, Do.UpdateSimple,
              Do.Updates, Do.UpdateColumn*]
    role: statement
    format: gorm
  # Every call copies its query.
  - package: gorm.io/gen/generated/*
    symbols: [Use, "*.*"]
    role: build
---
library: gorm/gen
module: gorm.io/gen
version: v0.3.27
calls:
  - package: gorm.io/gen
    symbols: [D*.First, D*.Take, D*.Last, D*.Row]
    role: statement
    format: gorm
    single: true
  - package: gorm.io/gen
    symbols: [D*.Scan, D*.FindInBatches]
    role: statement
    format: gorm
    into: 0
  - package: gorm.io/gen
    symbols: [D*.Pluck]
    role: statement
    format: gorm
    into: 1
  - package: gorm.io/gen
    symbols: [D*.Find, D*.FirstOr*, D*.Count, D*.Rows, D*.Create*, D*.Save, D*.Delete, D*.Update, D*.UpdateSimple,
              D*.Updates, D*.UpdateColumn*]
    role: statement
    format: gorm
  - package: gorm.io/gen
    symbols: [D*.ScanRows]
    role: decode
    into: 1
  - package: gorm.io/gen
    symbols: [D*.As, D*.Not, D*.Or, D*.Select, D*.Where, D*.Order, D*.Distinct, D*.Omit, D*.Group, D*.Having, D*.Limit,
              D*.Offset, D*.Scopes, D*.Unscoped, D*.Join, D*.LeftJoin, D*.RightJoin, D*.Attrs, D*.Assign, D*.Joins,
              D*.Preload, D*.Clauses, D*.Returning, D*.Session, D*.Debug, D*.WithContext, D*.UpdateFrom,
              D*.UnderlyingDB, D*.Columns, Columns.*, Exists]
    role: build
  - package: gorm.io/gen/field
    symbols: [And, Or, Not, New*, "*.Eq", "*.Neq", "*.Gt", "*.Gte", "*.Lt", "*.Lte", "*.In", "*.NotIn", "*.Between",
              "*.NotBetween", "*.Like", "*.NotLike", "*.Regexp", "*.NotRegexp", "*.Is", "*.Not", "*.IsNull",
              "*.IsNotNull", "*.*Col", "*.FindInSet*", "*.On"]
    role: build
