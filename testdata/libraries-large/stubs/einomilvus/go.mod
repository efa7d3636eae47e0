module github.com/cloudwego/eino-ext/components/retriever/milvus

go 1.26
