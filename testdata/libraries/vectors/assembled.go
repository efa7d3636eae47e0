package vectors

import (
	"context"

	"github.com/philippgille/chromem-go"
	"github.com/qdrant/go-client/qdrant"
)

type recipe struct {
	ID, Title string
	Labels    map[string]any
}

func (q *Qdrant) upsert(ctx context.Context, points []*qdrant.PointStruct) {
	q.client.Upsert(ctx, &qdrant.UpsertPoints{CollectionName: "recipes", Points: points})
}

func (q *Qdrant) FilledByIndex(ctx context.Context, tenantID string, recipes []recipe) {
	tagged, untagged := make([]*qdrant.PointStruct, len(recipes)), make([]*qdrant.PointStruct, len(recipes))
	for i, r := range recipes {
		tagged[i] = &qdrant.PointStruct{Payload: map[string]*qdrant.Value{"tenant": qdrant.NewValueString(tenantID)}}
		untagged[i] = &qdrant.PointStruct{Payload: map[string]*qdrant.Value{"title": qdrant.NewValueString(r.Title)}}
	}
	q.upsert(ctx, tagged)
	q.upsert(ctx, untagged) // want "retrieval"
}

func (q *Qdrant) LabelsLast(ctx context.Context, tenantID string, r recipe) {
	payload := map[string]any{"tenant": tenantID}
	for name, value := range r.Labels {
		payload[name] = value
	}
	points := []*qdrant.PointStruct{{Payload: qdrant.NewValueMap(payload)}}
	q.client.Upsert(ctx, &qdrant.UpsertPoints{CollectionName: "recipes", Points: points}) // want "overwrite"
}

func (q *Qdrant) ReplacesByID(ctx context.Context, tenantID, id string) {
	points := []*qdrant.PointStruct{{Id: qdrant.NewID(id), Payload: qdrant.NewValueMap(map[string]any{"tenant": tenantID})}}
	q.client.Upsert(ctx, &qdrant.UpsertPoints{CollectionName: "recipes", Points: points}) // strict "upsert"
	q.client.Upsert(ctx, &qdrant.UpsertPoints{CollectionName: "recipes", Points: points, UpdateFilter: mine(tenantID)})
}

func (q *Qdrant) Labelled(ctx context.Context, tenantID string, labels map[string]string) {
	var must []*qdrant.Condition
	for name, value := range labels {
		must = append(must, qdrant.NewMatch(name, value))
	}
	q.client.Query(ctx, in(&qdrant.Filter{Must: append(must, qdrant.NewMatch("tenant", tenantID))}))
}

func (q *Qdrant) OneOfTwoShapes(ctx context.Context, tenantID string, loose bool) {
	filter := mine(tenantID)
	if loose {
		filter = &qdrant.Filter{Should: conditions(qdrant.NewMatch("tenant", tenantID))}
	}
	q.client.Query(ctx, in(filter))
}

func (q *Qdrant) WidenedOnOnePath(ctx context.Context, tenantID string, public bool) {
	should := conditions(qdrant.NewMatch("tenant", tenantID))
	if public {
		should = append(should, qdrant.NewMatchBool("public", true))
	}
	q.client.Query(ctx, in(&qdrant.Filter{Should: should})) // want "retrieval"
}

func (q *Qdrant) scroll(ctx context.Context, filter *qdrant.Filter) {
	q.client.Scroll(ctx, &qdrant.ScrollPoints{CollectionName: "recipes", Filter: filter})
}

func (q *Qdrant) ThroughWrapper(ctx context.Context, tenantID string) {
	q.scroll(ctx, mine(tenantID))
	q.scroll(ctx, nil) // want "retrieval"
}

func (q *Qdrant) Narrowed(ctx context.Context, tenantID string, filter *qdrant.Filter) {
	if filter == nil {
		filter = &qdrant.Filter{}
	}
	filter.Must = append(filter.Must, qdrant.NewMatch("tenant", tenantID))
	q.client.Query(ctx, in(filter))
}

func (c *Chromem) Several(ctx context.Context, tenantID string, recipes []recipe) {
	var tagged, untagged []chromem.Document
	for _, r := range recipes {
		tagged = append(tagged, chromem.Document{Content: r.Title, Metadata: map[string]string{"tenant": tenantID}})
		untagged = append(untagged, chromem.Document{Content: r.Title})
	}
	c.recipes.AddDocuments(ctx, tagged, 1)
	c.recipes.AddDocuments(ctx, untagged, 1)                   // want "retrieval"
	c.recipes.Add(ctx, []string{"1"}, nil, nil, []string{"x"}) // want "retrieval"
	c.recipes.Add(ctx, []string{"1"}, nil, []map[string]string{{"tenant": tenantID}}, []string{"x"})
}

func (c *Chromem) Constructed(ctx context.Context, tenantID, title string) {
	tagged, _ := chromem.NewDocument(ctx, "1", map[string]string{"tenant": tenantID}, nil, title, nil)
	untagged, _ := chromem.NewDocument(ctx, "1", nil, nil, title, nil)
	c.recipes.AddDocument(ctx, tagged)
	c.recipes.AddDocument(ctx, untagged) // want "retrieval"
}
