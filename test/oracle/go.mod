module github.com/tenantvet/tenantvet/test/oracle

go 1.26.0

require github.com/mattn/go-sqlite3 v1.14.55
