module github.com/tenantvet/tenantvet/test/catalog

go 1.26.0

require github.com/tenantvet/tenantvet v0.0.0

require go.yaml.in/yaml/v3 v3.0.6 // indirect

replace github.com/tenantvet/tenantvet => ../..
