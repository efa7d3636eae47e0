package mongostore

import (
	"context"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
)

func ReplacementDropsTenant(ctx context.Context, db *mongo.Database, tenantID, topic string) {
	db.Collection("notes").ReplaceOne(ctx, bson.M{"tenantId": tenantID}, bson.M{"topic": topic}) // want `on notes .*\(query\)`
}

func ReplacementKeepsTenant(ctx context.Context, db *mongo.Database, tenantID, topic string) {
	db.Collection("notes").ReplaceOne(ctx, bson.M{"tenantId": tenantID}, Note{TenantID: tenantID}) // proved
}

func ClientBulk(ctx context.Context, db *mongo.Database, tenantID, topic string) {
	all := mongo.NewClientDeleteManyModel().SetFilter(bson.M{"topic": topic})
	db.Client().BulkWrite(ctx, []mongo.ClientBulkWrite{{Collection: "notes", Model: all}}) // want `on notes .*\(query\)`
}

func Command(ctx context.Context, db *mongo.Database, tenantID, topic string) {
	db.RunCommand(ctx, bson.M{"find": "notes"}) // strict `.`
}
