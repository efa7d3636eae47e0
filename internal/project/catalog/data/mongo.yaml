library: MongoDB
module: go.mongodb.org/mongo-driver/v2
version: v2.10.1
also: [go.mongodb.org/mongo-driver@v1.17.10]
calls:
  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [Collection.Find, Collection.Aggregate, Collection.Watch, Collection.CountDocuments, Collection.UpdateOne,
              Collection.UpdateMany, Collection.UpdateByID, Collection.DeleteOne, Collection.DeleteMany,
              Collection.BulkWrite]
    role: statement
    format: mongo
    filter: 0
  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [Collection.FindOne, Collection.FindOneAndUpdate, Collection.FindOneAndDelete]
    role: statement
    format: mongo
    filter: 0
    single: true
  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [Collection.ReplaceOne, Collection.FindOneAndReplace]
    role: statement
    format: mongo
    filter: 0
    value: 1
  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [Collection.InsertOne, Collection.InsertMany]
    role: statement
    format: mongo
    value: 0
  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [Collection.Distinct]
    role: statement
    format: mongo
    filter: 1
  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [Collection.EstimatedDocumentCount, Collection.Drop]
    role: statement
    format: mongo
  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [Client.BulkWrite]
    role: statement
    format: mongo
    filter: 0
  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [Database.RunCommand*, Database.Aggregate, Database.Watch, Client.Watch]
    role: statement
    format: undescribed

  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [Client.Database, Database.Collection, Collection.Clone, New*Model]
    role: build
  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [InsertOneModel.Set*, UpdateOneModel.Set*, UpdateManyModel.Set*, ReplaceOneModel.Set*, DeleteOneModel.Set*,
              DeleteManyModel.Set*, Client*Model.Set*]
    role: build
    discarded: kept
  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [SingleResult.Err, SingleResult.Raw]
    role: pass
    value: recv
  - package: go.mongodb.org/mongo-driver/v2/mongo
    symbols: [Cursor.All, Cursor.Decode, SingleResult.Decode, DistinctResult.Decode, ChangeStream.Decode]
    role: decode
    into: 0
