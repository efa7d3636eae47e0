package mongostore

import (
	"context"
	"encoding/json"
	"net/http"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
)

func FindsBeforeDelete(r *http.Request, db *mongo.Database, tenantID string) {
	id := r.PathValue("id")
	if db.Collection("notes").FindOne(r.Context(), bson.M{"_id": id, "tenantId": tenantID}).Err() == nil {
		db.Collection("notes").DeleteOne(r.Context(), bson.M{"_id": id}) // proved
	}
}

func replaceNote(ctx context.Context, db *mongo.Database, tenantID string, note Note) {
	db.Collection("notes").ReplaceOne(ctx, bson.M{"tenantId": tenantID}, note)
}

func ReplacesFromBody(r *http.Request, db *mongo.Database, tenantID string) {
	var note Note
	json.NewDecoder(r.Body).Decode(&note)
	replaceNote(r.Context(), db, tenantID, note) // want `\(untrusted\)`
}
