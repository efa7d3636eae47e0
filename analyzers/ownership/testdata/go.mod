module example.com/app

go 1.26

require example.com/sdk v0.0.0

replace example.com/sdk => ../../../internal/testkit/ruletest/testdata/sdk
