module github.com/tenantvet/tenantvet/test/drivers

go 1.26.0
