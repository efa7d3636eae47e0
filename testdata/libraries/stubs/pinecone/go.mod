module github.com/pinecone-io/go-pinecone/v6

go 1.26
