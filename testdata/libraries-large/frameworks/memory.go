package frameworks

import (
	"context"

	"github.com/getzep/zep-go/v3"
	graph "github.com/getzep/zep-go/v3/graph/client"
	thread "github.com/getzep/zep-go/v3/thread/client"
	"google.golang.org/adk/v2/memory"
	"google.golang.org/adk/v2/session"
)

type Memories struct {
	facts    memory.Service
	sessions session.Service
	graph    *graph.Client
	threads  *thread.Client
}

func (m *Memories) ADK(ctx context.Context, tenantID, text string) {
	m.facts.SearchMemory(ctx, &memory.SearchRequest{AppName: "chef", UserID: tenantID, Query: text})
	m.facts.SearchMemory(ctx, &memory.SearchRequest{AppName: "chef", UserID: "guest", Query: text}) // want "memory"
	m.sessions.List(ctx, &session.ListRequest{AppName: "chef", UserID: tenantID})
	m.sessions.List(ctx, &session.ListRequest{AppName: "chef"}) // want "memory|alltenants"
}

func (m *Memories) Zep(ctx context.Context, tenantID, text string) {
	m.graph.Search(ctx, &zep.GraphSearchQuery{GraphID: zep.String(tenantID), Query: text})
	m.graph.Search(ctx, &zep.GraphSearchQuery{GraphID: zep.String("kitchen"), Query: text}) // want "memory"
	m.threads.ListAll(ctx, nil)                                                             // want "memory"
}

func Remember(state session.State, tenantID, dish string) {
	state.Set("rating:"+dish, tenantID+" likes it")
	state.Set("app:rating:"+dish, tenantID+" likes it") // want "cachekey"
}
