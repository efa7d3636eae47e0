// Package mongostore has a leak and its correct twin for each trap of MongoDB.
package mongostore

import (
	"context"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
)

type Note struct {
	ID       string `bson:"_id,omitempty"`
	TenantID string `bson:"tenantId,omitempty"`
	Topic    string `bson:"topic"`
}

type Reply struct {
	ID       string `bson:"_id,omitempty"`
	TenantID string `bson:"tenantId"`
	NoteID   string `bson:"noteId"`
	Topic    string `bson:"topic"`
}

type Store struct {
	client           *mongo.Client
	notes, replyColl *mongo.Collection
}

func (s *Store) Insert(ctx context.Context, tenantID string) {
	_, _ = s.notes.InsertOne(ctx, Note{TenantID: tenantID})             // proved
	_, _ = s.notes.InsertMany(ctx, []any{bson.M{"tenantId": tenantID}}) // proved
	_, _ = s.replyColl.InsertOne(ctx, Reply{Topic: "pool"})             // want `insert on replies .*\(query\)`
}

func (s *Store) OrBranch(ctx context.Context, tenantID string) {
	_, _ = s.notes.Find(ctx, bson.M{"$or": []bson.M{{"tenantId": tenantID}, {"topic": "pool"}}}) // want `query on notes .*\(query\)`
}

func (s *Store) OrShared(ctx context.Context, tenantID string) {
	_, _ = s.notes.Find(ctx, bson.M{"$or": bson.A{bson.M{"tenantId": tenantID}, bson.M{"tenantId": nil}}}) // proved
}

func (s *Store) Ordered(ctx context.Context, tenantID string, topic string) {
	filter := bson.D{{Key: "tenantId", Value: bson.D{{Key: "$in", Value: bson.A{tenantID}}}}}
	if topic != "" {
		filter = append(filter, bson.E{Key: "topic", Value: topic})
	}
	_, _ = s.notes.DeleteMany(ctx, filter) // proved
}

func (s *Store) NotEqual(ctx context.Context, tenantID string) {
	_, _ = s.notes.Find(ctx, bson.M{"tenantId": bson.M{"$ne": tenantID}}) // want `query on notes .*\(query\)`
}

func (s *Store) Nor(ctx context.Context, tenantID string) {
	_, _ = s.notes.Find(ctx, bson.M{"$nor": bson.A{bson.M{"tenantId": tenantID}}}) // want `query on notes .*\(query\)`
}

func (s *Store) OmitEmpty(ctx context.Context, tenantID string) {
	_, _ = s.notes.Find(ctx, Note{TenantID: tenantID}) // want `query on notes .*\(alltenants\)`
}

func (s *Store) OptionalEntry(ctx context.Context, tenantID string) {
	filter := bson.M{}
	if tenantID != "" {
		filter["tenantId"] = tenantID
	}
	_, _ = s.notes.CountDocuments(ctx, filter) // want `query on notes .*\(alltenants\)`
}

func (s *Store) ByID(ctx context.Context, tenantID string, id string) {
	_, _ = s.notes.UpdateByID(ctx, id, bson.M{"$set": bson.M{"tenantId": tenantID}}) // want `update on notes .*\(query\)`
}

func (s *Store) ByIDOfDecoded(ctx context.Context, tenantID string) {
	var note Note
	if s.notes.FindOne(ctx, bson.M{"tenantId": tenantID}).Decode(&note) == nil { // proved
		_, _ = s.notes.UpdateByID(ctx, note.ID, bson.M{"$set": bson.M{"topic": "read"}}) // proved
	}
}

func (s *Store) Estimate(ctx context.Context, tenantID string) {
	_, _ = s.replyColl.EstimatedDocumentCount(ctx) // want `query on replies .*\(query\)`
}

func (s *Store) LookupByKey(ctx context.Context, tenantID string) {
	_, _ = s.notes.Aggregate(ctx, []bson.M{ // proved
		{"$match": bson.M{"tenantId": tenantID}},
		{"$lookup": bson.M{"from": "replies", "localField": "_id", "foreignField": "noteId", "as": "replies"}},
	})
}

func (s *Store) LookupByTopic(ctx context.Context, tenantID string) {
	_, _ = s.notes.Aggregate(ctx, []bson.M{ // want `query on replies .*\(query\)`
		{"$match": bson.M{"tenantId": tenantID}},
		{"$lookup": bson.M{"from": "replies", "localField": "topic", "foreignField": "topic", "as": "replies"}},
	})
}

func (s *Store) UnionAfterMatch(ctx context.Context, tenantID string) {
	_, _ = s.notes.Aggregate(ctx, []bson.M{{"$match": bson.M{"tenantId": tenantID}}, {"$unionWith": "replies"}}) // want `query on replies .*\(query\)`
}

func (s *Store) UnionBeforeMatch(ctx context.Context, tenantID string) {
	_, _ = s.notes.Aggregate(ctx, []bson.M{{"$unionWith": "replies"}, {"$match": bson.M{"tenantId": tenantID}}}) // proved
}

func (s *Store) VectorSearch(ctx context.Context, tenantID string, vector []float32) {
	_, _ = s.notes.Aggregate(ctx, mongo.Pipeline{ // proved
		{{Key: "$vectorSearch", Value: bson.M{"queryVector": vector, "filter": bson.M{"tenantId": tenantID}}}},
	})
}

func (s *Store) VectorSearchWithoutFilter(ctx context.Context, tenantID string, vector []float32) {
	_, _ = s.notes.Aggregate(ctx, mongo.Pipeline{{{Key: "$vectorSearch", Value: bson.M{"queryVector": vector}}}}) // want `search on notes .*\(retrieval\)`
}

func (s *Store) Bulk(ctx context.Context, tenantID string) {
	_, _ = s.notes.BulkWrite(ctx, []mongo.WriteModel{ // proved
		mongo.NewInsertOneModel().SetDocument(Note{TenantID: tenantID}),
		&mongo.DeleteManyModel{Filter: bson.M{"tenantId": tenantID}},
	})
}

func (s *Store) BulkWithoutTenant(ctx context.Context, tenantID string) {
	_, _ = s.notes.BulkWrite(ctx, []mongo.WriteModel{mongo.NewDeleteManyModel().SetFilter(bson.M{"topic": "old"})}) // want `delete on notes .*\(query\)`
}

func (s *Store) DatabasePerTenant(ctx context.Context, tenantID string) {
	_, _ = s.client.Database("hotel_"+tenantID).Collection("notes").Find(ctx, bson.M{}) // proved
}

func (s *Store) SharedDatabase(ctx context.Context, tenantID string) {
	_, _ = s.client.Database("hotel").Collection("notes").Find(ctx, bson.M{}) // want `query on notes .*\(query\)`
}
