module github.com/amikos-tech/chroma-go

go 1.26
