// Package vectors has a leak and its correction for each trap of the vector databases.
package vectors

import (
	"context"

	"github.com/qdrant/go-client/qdrant"
)

type Qdrant struct {
	client *qdrant.Client
	points qdrant.PointsClient
}

func conditions(all ...*qdrant.Condition) []*qdrant.Condition { return all }

func mine(tenantID string) *qdrant.Filter {
	return &qdrant.Filter{Must: conditions(qdrant.NewMatch("tenant", tenantID))}
}

func in(filter *qdrant.Filter) *qdrant.QueryPoints {
	return &qdrant.QueryPoints{CollectionName: "recipes", Filter: filter}
}

func (q *Qdrant) Clauses(ctx context.Context, tenantID string) {
	tenant, vegan := qdrant.NewMatch("tenant", tenantID), qdrant.NewMatchBool("vegan", true)
	q.client.Query(ctx, in(mine(tenantID)))
	q.client.Query(ctx, in(&qdrant.Filter{Should: conditions(tenant)}))
	q.client.Query(ctx, in(&qdrant.Filter{Should: conditions(tenant, vegan)})) // want "retrieval"
	q.client.Query(ctx, in(&qdrant.Filter{MustNot: conditions(tenant)}))       // want "retrieval"
	q.client.Query(ctx, in(&qdrant.Filter{MinShould: &qdrant.MinShould{Conditions: conditions(tenant, vegan), MinCount: 2}}))
	q.client.Query(ctx, in(&qdrant.Filter{MinShould: &qdrant.MinShould{Conditions: conditions(tenant, vegan), MinCount: 1}})) // want "retrieval"
}

func (q *Qdrant) Matches(ctx context.Context, tenantID string) {
	q.client.Query(ctx, in(&qdrant.Filter{Must: conditions(qdrant.NewMatchText("tenant", tenantID))}))   // want "retrieval"
	q.client.Query(ctx, in(&qdrant.Filter{Must: conditions(qdrant.NewMatchExcept("tenant", tenantID))})) // want "retrieval"
	q.client.Query(ctx, in(&qdrant.Filter{Must: conditions(qdrant.NewMatchKeywords("tenant", tenantID))}))
}

func (q *Qdrant) Messages(ctx context.Context, tenantID string) {
	match := func(m *qdrant.Match) *qdrant.Filter {
		field := &qdrant.FieldCondition{Key: "tenant", Match: m}
		return &qdrant.Filter{Must: conditions(&qdrant.Condition{ConditionOneOf: &qdrant.Condition_Field{Field: field}})}
	}
	exact := match(&qdrant.Match{MatchValue: &qdrant.Match_Keyword{Keyword: tenantID}})
	loose := match(&qdrant.Match{MatchValue: &qdrant.Match_Text{Text: tenantID}})
	q.points.Search(ctx, &qdrant.SearchPoints{CollectionName: "recipes", Filter: exact})
	q.points.Search(ctx, &qdrant.SearchPoints{CollectionName: "recipes", Filter: loose}) // want "retrieval"
}

func (q *Qdrant) Prefetch(ctx context.Context, tenantID string) {
	own := &qdrant.PrefetchQuery{Filter: mine(tenantID)}
	open := &qdrant.PrefetchQuery{Using: qdrant.PtrOf("sparse")}
	q.client.Query(ctx, &qdrant.QueryPoints{CollectionName: "recipes", Prefetch: []*qdrant.PrefetchQuery{own, own}})
	q.client.Query(ctx, &qdrant.QueryPoints{CollectionName: "recipes", Prefetch: []*qdrant.PrefetchQuery{own, open}}) // want "retrieval"
	q.client.Query(ctx, &qdrant.QueryPoints{CollectionName: "recipes", Prefetch: []*qdrant.PrefetchQuery{open}, Filter: mine(tenantID)})
}

func (q *Qdrant) ShouldsMerge(ctx context.Context, tenantID string) {
	q.client.Query(ctx, &qdrant.QueryPoints{ // want "retrieval"
		CollectionName: "recipes",
		Filter:         &qdrant.Filter{Should: conditions(qdrant.NewMatch("tenant", tenantID))},
		Prefetch:       []*qdrant.PrefetchQuery{{Filter: &qdrant.Filter{Should: conditions(qdrant.NewMatchBool("vegan", true))}}},
	})
}

func (q *Qdrant) Batch(ctx context.Context, tenantID string) {
	own := in(mine(tenantID))
	q.client.QueryBatch(ctx, &qdrant.QueryBatchPoints{CollectionName: "recipes", QueryPoints: []*qdrant.QueryPoints{own, own}})
	q.client.QueryBatch(ctx, &qdrant.QueryBatchPoints{CollectionName: "recipes", QueryPoints: []*qdrant.QueryPoints{own, in(nil)}}) // want "retrieval"
}

func (q *Qdrant) Shards(ctx context.Context, tenantID string) {
	keys := []*qdrant.ShardKey{qdrant.NewShardKey(tenantID)}
	q.client.Query(ctx, &qdrant.QueryPoints{CollectionName: "recipes", ShardKeySelector: &qdrant.ShardKeySelector{ShardKeys: keys}})
	q.client.Query(ctx, &qdrant.QueryPoints{ // want "retrieval"
		CollectionName:   "recipes",
		ShardKeySelector: &qdrant.ShardKeySelector{ShardKeys: keys, Fallback: qdrant.NewShardKey("pool")},
	})
}

func (q *Qdrant) Writes(ctx context.Context, tenantID, title string) {
	points := func(payload map[string]any) []*qdrant.PointStruct {
		return []*qdrant.PointStruct{{Id: qdrant.NewIDNum(1), Payload: qdrant.NewValueMap(payload)}}
	}
	q.client.Upsert(ctx, &qdrant.UpsertPoints{CollectionName: "recipes", Points: points(map[string]any{"tenant": tenantID})})
	q.client.Upsert(ctx, &qdrant.UpsertPoints{CollectionName: "recipes", Points: points(map[string]any{"id": title})}) // want "retrieval"
	q.client.Delete(ctx, &qdrant.DeletePoints{CollectionName: "recipes", Points: qdrant.NewPointsSelectorFilter(mine(tenantID))})
	q.client.Delete(ctx, &qdrant.DeletePoints{CollectionName: "recipes", Points: qdrant.NewPointsSelectorFilter(&qdrant.Filter{})}) // want "retrieval"
}

func (q *Qdrant) Operations(ctx context.Context, tenantID string) {
	remove := func(filter *qdrant.Filter) []*qdrant.PointsUpdateOperation {
		points := &qdrant.PointsUpdateOperation_DeletePoints{Points: qdrant.NewPointsSelectorFilter(filter)}
		return []*qdrant.PointsUpdateOperation{qdrant.NewPointsUpdateDeletePoints(points)}
	}
	q.client.UpdateBatch(ctx, &qdrant.UpdateBatchPoints{CollectionName: "recipes", Operations: remove(mine(tenantID))})
	q.client.UpdateBatch(ctx, &qdrant.UpdateBatchPoints{CollectionName: "recipes", Operations: remove(&qdrant.Filter{})}) // want "retrieval"
}
