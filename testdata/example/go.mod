module example.com/support

go 1.26.0

require (
	github.com/philippgille/chromem-go v0.7.0
	github.com/tenantvet/tenantvet v0.0.0
)

replace github.com/tenantvet/tenantvet => ../..
