// Package objects keeps invoices in object stores, key-value stores and DynamoDB.
package objects

import (
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/go-redis/cache/v9"
	"github.com/gomodule/redigo/redis"
	"github.com/minio/minio-go/v7"
	"go.etcd.io/bbolt"
)

func render(tenantID, number string) string { return "invoice " + number + " of " + tenantID }

type Store struct {
	s3     *s3.Client
	minio  *minio.Client
	dynamo *dynamodb.Client
	conn   redis.Conn
	cache  *cache.Cache
	tx     *bbolt.Tx
}

func (s *Store) S3(ctx context.Context, tenantID, number string) {
	s.s3.PutObject(ctx, &s3.PutObjectInput{Bucket: aws.String("invoices"), Key: aws.String("a/" + number), Body: strings.NewReader(render(tenantID, number))}) // want `cachekey`
}

func (s *Store) S3OwnBucket(ctx context.Context, tenantID, number string) {
	s.s3.PutObject(ctx, &s3.PutObjectInput{Bucket: aws.String("invoices-" + tenantID), Key: aws.String("b/" + number), Body: strings.NewReader(render(tenantID, number))})
}

func (s *Store) Minio(ctx context.Context, tenantID, number string) {
	s.minio.PutObject(ctx, "invoices", "c/"+number, strings.NewReader(render(tenantID, number)), -1, minio.PutObjectOptions{}) // want `cachekey`
}

func (s *Store) MinioOwnPrefix(ctx context.Context, tenantID, number string) {
	s.minio.PutObject(ctx, "invoices", "d/"+tenantID+"/"+number, strings.NewReader(render(tenantID, number)), -1, minio.PutObjectOptions{})
}

func (s *Store) PrefixOfSimilarTenants(ctx context.Context, tenantID string) (*s3.ListObjectsV2Output, error) {
	return s.s3.ListObjectsV2(ctx, &s3.ListObjectsV2Input{Prefix: aws.String("d/" + tenantID)}) // strict `cachekey`
}

func (s *Store) OwnPrefix(ctx context.Context, tenantID string) (*s3.ListObjectsV2Output, error) {
	return s.s3.ListObjectsV2(ctx, &s3.ListObjectsV2Input{Prefix: aws.String("d/" + tenantID + "/")}) // proved
}

func (s *Store) Redigo(ctx context.Context, tenantID, number string) {
	s.conn.Do("SETEX", "e:"+number, 60, render(tenantID, number)) // want `cachekey`
}

func (s *Store) RedigoOwnKey(ctx context.Context, tenantID, number string) {
	s.conn.Do("SETEX", "f:"+tenantID+":"+number, 60, render(tenantID, number))
}

func (s *Store) Item(ctx context.Context, tenantID, number string) {
	s.cache.Set(&cache.Item{Key: "g:" + number, Value: render(tenantID, number)}) // want `cachekey`
}

func (s *Store) Bolt(ctx context.Context, tenantID, number string) {
	s.tx.Bucket([]byte("invoices")).Put([]byte("h:"+number), []byte(render(tenantID, number))) // want `cachekey`
}

func (s *Store) BoltOwnBucket(ctx context.Context, tenantID, number string) {
	s.tx.Bucket([]byte(tenantID)).Bucket([]byte("invoices")).Put([]byte("i:"+number), []byte(render(tenantID, number)))
}

func (s *Store) DynamoKey(ctx context.Context, tenantID, number string) {
	key := map[string]types.AttributeValue{"pk": &types.AttributeValueMemberS{Value: "TENANT#" + tenantID}}
	s.dynamo.GetItem(ctx, &dynamodb.GetItemInput{TableName: aws.String("invoices"), Key: key}) // proved
}

func (s *Store) DynamoCondition(ctx context.Context, tenantID, number string) {
	s.dynamo.Query(ctx, scoped("#t = :t AND number BETWEEN :a AND :b", tenantID)) // proved
}

func (s *Store) DynamoOr(ctx context.Context, tenantID, number string) {
	s.dynamo.Query(ctx, scoped("#t = :t OR paid > :a", tenantID)) // want `on invoices .*\(query\)`
}

func scoped(condition, tenantID string) *dynamodb.QueryInput {
	return &dynamodb.QueryInput{
		TableName:                 aws.String("invoices"),
		FilterExpression:          aws.String(condition),
		ExpressionAttributeNames:  map[string]string{"#t": "tenant_id"},
		ExpressionAttributeValues: map[string]types.AttributeValue{":t": &types.AttributeValueMemberS{Value: tenantID}},
	}
}
