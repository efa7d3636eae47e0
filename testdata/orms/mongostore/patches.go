package mongostore

import (
	"context"
	"encoding/json"
	"net/http"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
)

func setFields(ctx context.Context, db *mongo.Database, tenantID string, fields bson.M) {
	db.Collection("notes").UpdateMany(ctx, bson.M{"tenantId": tenantID}, bson.M{"$set": fields}) // want `\(untrusted\)`
}

func SetWhole(r *http.Request, db *mongo.Database, tenantID string) {
	var fields bson.M
	json.NewDecoder(r.Body).Decode(&fields)
	setFields(r.Context(), db, tenantID, fields)
}

func UpdateWhole(r *http.Request, db *mongo.Database, tenantID string) {
	var update bson.M
	json.NewDecoder(r.Body).Decode(&update)
	db.Collection("notes").UpdateOne(r.Context(), bson.M{"tenantId": tenantID}, update) // want `\(untrusted\)`
}

func SetWithoutTenant(r *http.Request, db *mongo.Database, tenantID string) {
	var fields bson.M
	json.NewDecoder(r.Body).Decode(&fields)
	delete(fields, "tenantId")
	db.Collection("notes").UpdateOne(r.Context(), bson.M{"tenantId": tenantID}, bson.D{{Key: "$set", Value: fields}}) // proved
}

func SetBelowOneField(r *http.Request, db *mongo.Database, tenantID string) {
	var fields bson.M
	json.NewDecoder(r.Body).Decode(&fields)
	db.Collection("notes").UpdateOne(r.Context(), bson.M{"tenantId": tenantID}, bson.M{"$set": bson.M{"extra": fields}}) // proved
}
