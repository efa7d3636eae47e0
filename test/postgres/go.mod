module github.com/tenantvet/tenantvet/test/postgres

go 1.26.0

require (
	github.com/lib/pq v1.12.3
	github.com/tenantvet/tenantvet v0.0.0
)

require (
	github.com/agnivade/levenshtein v1.2.1 // indirect
	github.com/bmatcuk/doublestar/v4 v4.10.7 // indirect
	github.com/jinzhu/inflection v1.0.0 // indirect
	github.com/sqlc-dev/oliphant v0.2.0 // indirect
	go.yaml.in/yaml/v3 v3.0.6 // indirect
	golang.org/x/mod v0.37.0 // indirect
	google.golang.org/protobuf v1.36.12 // indirect
)

replace github.com/tenantvet/tenantvet => ../..
