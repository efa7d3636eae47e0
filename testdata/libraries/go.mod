module example.com/libraries

go 1.26.0

require (
	github.com/allegro/bigcache/v3 v3.1.0
	github.com/amikos-tech/chroma-go v0.4.1
	github.com/bradfitz/gomemcache v0.0.0-20260422231931-4d751bb6e37c
	github.com/dgraph-io/ristretto/v2 v2.4.2
	github.com/hashicorp/golang-lru/v2 v2.0.7
	github.com/jellydator/ttlcache/v3 v3.4.1
	github.com/maypok86/otter/v2 v2.4.0
	github.com/patrickmn/go-cache v2.1.0+incompatible
	github.com/philippgille/chromem-go v0.7.0
	github.com/pinecone-io/go-pinecone/v6 v6.1.0
	github.com/qdrant/go-client v1.17.1
	github.com/redis/go-redis/v9 v9.24.0
	github.com/redis/rueidis v1.0.80
	golang.org/x/sync v0.25.0
	google.golang.org/grpc v1.82.1
)

require (
	github.com/cespare/xxhash/v2 v2.3.0 // indirect
	github.com/dustin/go-humanize v1.0.1 // indirect
	go.uber.org/atomic v1.12.0 // indirect
	golang.org/x/net v0.62.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
	google.golang.org/genproto/googleapis/rpc v0.0.0-20260414002931-afd174a4e478 // indirect
	google.golang.org/protobuf v1.36.11 // indirect
)

replace (
	github.com/amikos-tech/chroma-go => ./stubs/chroma
	github.com/pinecone-io/go-pinecone/v6 => ./stubs/pinecone
)
