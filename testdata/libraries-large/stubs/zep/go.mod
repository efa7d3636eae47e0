module github.com/getzep/zep-go/v3

go 1.26
