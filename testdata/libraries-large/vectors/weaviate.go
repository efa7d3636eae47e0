package vectors

import (
	"context"

	"github.com/weaviate/weaviate-go-client/v5/weaviate"
	"github.com/weaviate/weaviate-go-client/v5/weaviate/filters"
	"github.com/weaviate/weaviate-go-client/v5/weaviate/graphql"
	"github.com/weaviate/weaviate/entities/models"
)

type Weaviate struct{ client *weaviate.Client }

func is(name, value string) *filters.WhereBuilder {
	return filters.Where().WithPath([]string{name}).WithOperator(filters.Equal).WithValueText(value)
}

func (w *Weaviate) recipes() *graphql.GetBuilder {
	return w.client.GraphQL().Get().WithClassName("Recipe")
}

func (w *Weaviate) Search(ctx context.Context, tenantID string) {
	both := []*filters.WhereBuilder{is("tenant", tenantID), is("course", "soup")}
	w.recipes().WithTenant(tenantID).Do(ctx)
	w.recipes().Do(ctx) // want "retrieval"
	w.recipes().WithWhere(filters.Where().WithOperator(filters.And).WithOperands(both)).Do(ctx)
	w.recipes().WithWhere(filters.Where().WithOperator(filters.Or).WithOperands(both)).Do(ctx) // want "retrieval"
	w.recipes().WithWhere(both[0]).WithWhere(both[1]).Do(ctx)                                  // want "retrieval"
	w.client.GraphQL().Explore().WithLimit(3).Do(ctx)                                          // want "retrieval"
}

func (w *Weaviate) InPlace(ctx context.Context, tenantID string) {
	get := w.client.GraphQL().Get().WithClassName("Recipe")
	get.WithTenant(tenantID)
	get.Do(ctx)
}

func (w *Weaviate) Classes(ctx context.Context, tenantID string) {
	recipes := graphql.NewQueryClassBuilder("Recipe").WithTenant(tenantID)
	w.client.GraphQL().MultiClassGet().AddQueryClass(recipes).Do(ctx)
	w.client.GraphQL().MultiClassGet().AddQueryClass(graphql.NewQueryClassBuilder("Menu")).AddQueryClass(recipes).Do(ctx) // want "retrieval"
}

func (w *Weaviate) Writes(ctx context.Context, tenantID, title string) {
	properties := map[string]any{"title": title}
	w.client.Data().Creator().WithClassName("Recipe").WithTenant(tenantID).WithProperties(properties).Do(ctx)
	w.client.Data().Creator().WithClassName("Recipe").WithProperties(properties).Do(ctx) // want "retrieval"
	w.client.Batch().ObjectsBatcher().WithObjects(&models.Object{Class: "Recipe", Tenant: tenantID}).Do(ctx)
	w.client.Batch().ObjectsBatcher().WithObjects(&models.Object{Class: "Recipe", Properties: properties}).Do(ctx) // want "retrieval"
	w.client.Batch().ObjectsBatchDeleter().WithClassName("Recipe").WithWhere(is("title", title)).Do(ctx)           // want "retrieval"
}

func (w *Weaviate) Assembled(ctx context.Context, tenantID, course string) {
	where := is("tenant", tenantID)
	if course != "" {
		where = filters.Where().WithOperator(filters.And).WithOperands([]*filters.WhereBuilder{where, is("course", course)})
	}
	w.recipes().WithWhere(where).Do(ctx)

	get := w.recipes().WithWhere(is("tenant", tenantID))
	if course != "" {
		get = get.WithWhere(is("course", course))
	}
	get.Do(ctx) // want "retrieval"
}

func (w *Weaviate) OptionalTenant(ctx context.Context, tenantID string) {
	get := w.recipes()
	if tenantID != "" {
		get = get.WithWhere(is("tenant", tenantID))
	}
	get.Do(ctx) // want "alltenants"
}

func (w *Weaviate) BatchAppends(ctx context.Context, tenantID string) {
	w.client.Batch().ObjectsBatcher().WithObjects(&models.Object{Class: "Recipe"}).WithObjects(&models.Object{Class: "Recipe", Tenant: tenantID}).Do(ctx) // want "retrieval"
}
