package objects

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss"
	ossv1 "github.com/aliyun/aliyun-oss-go-sdk/oss"
	"github.com/tencentyun/cos-go-sdk-v5"
	"github.com/volcengine/ve-tos-golang-sdk/v2/tos"
)

type Clouds struct {
	cos   *cos.Client
	oss   *oss.Client
	ossv1 *ossv1.Client
	tos   *tos.ClientV2
}

func (c *Clouds) COS(ctx context.Context, tenantID, number string) {
	c.cos.Object.Put(ctx, "j/"+number, strings.NewReader(render(tenantID, number)), nil) // want `cachekey`
}

func (c *Clouds) COSOwnPrefix(ctx context.Context, tenantID, number string) {
	key := "k/" + tenantID + "/" + number
	c.cos.Object.Put(ctx, key, strings.NewReader(render(tenantID, number)), nil)                    // proved
	c.cos.Object.Get(ctx, key, nil)                                                                 // proved
	c.cos.Object.GetPresignedURL(ctx, http.MethodGet, key, "", "", time.Hour, nil)                  // proved
	c.cos.Object.DeleteMulti(ctx, &cos.ObjectDeleteMultiOptions{Objects: []cos.Object{{Key: key}}}) // proved
	c.cos.Bucket.Get(ctx, &cos.BucketGetOptions{Prefix: "k/" + tenantID + "/"})                     // proved
	c.cos.Bucket.Get(ctx, &cos.BucketGetOptions{Prefix: "k/" + tenantID})                           // strict `cachekey`
}

func COSOwnBucket(ctx context.Context, tenantID, number string) {
	address, _ := url.Parse("https://" + tenantID + ".cos.example.com")
	client := cos.NewClient(&cos.BaseURL{BucketURL: address}, nil)
	client.Object.Put(ctx, "l/"+number, strings.NewReader(render(tenantID, number)), nil) // proved
}

func (c *Clouds) OSS(ctx context.Context, tenantID, number string) {
	body := strings.NewReader(render(tenantID, number))
	c.oss.PutObject(ctx, &oss.PutObjectRequest{Bucket: oss.Ptr("invoices"), Key: oss.Ptr("m/" + number), Body: body}) // want `cachekey`
}

func (c *Clouds) OSSUploader(ctx context.Context, tenantID, number string) {
	request := &oss.PutObjectRequest{Bucket: oss.Ptr("invoices"), Key: oss.Ptr("n/" + number)}
	c.oss.NewUploader().UploadFrom(ctx, request, strings.NewReader(render(tenantID, number))) // want `cachekey`
}

func (c *Clouds) OSSOwnPrefix(ctx context.Context, tenantID, number string) {
	key, body := oss.Ptr("o/"+tenantID+"/"+number), strings.NewReader(render(tenantID, number))
	c.oss.PutObject(ctx, &oss.PutObjectRequest{Key: key, Body: body})                                            // proved
	c.oss.Presign(ctx, &oss.GetObjectRequest{Key: key})                                                          // proved
	c.oss.DeleteMultipleObjects(ctx, &oss.DeleteMultipleObjectsRequest{Objects: []oss.DeleteObject{{Key: key}}}) // proved
	c.oss.NewListObjectsV2Paginator(&oss.ListObjectsV2Request{Prefix: oss.Ptr("o/" + tenantID + "/")})           // proved
	c.oss.ListObjectsV2(ctx, &oss.ListObjectsV2Request{Prefix: oss.Ptr("o/" + tenantID)})                        // strict `cachekey`
}

func (c *Clouds) OSSV1(tenantID, number string) {
	bucket, _ := c.ossv1.Bucket("invoices")
	bucket.PutObject("p/"+number, strings.NewReader(render(tenantID, number))) // want `cachekey`
}

func (c *Clouds) OSSV1OwnBucket(tenantID, number string) {
	bucket, _ := c.ossv1.Bucket("invoices-" + tenantID)
	bucket.PutObject("q/"+number, strings.NewReader(render(tenantID, number))) // proved
}

func (c *Clouds) OSSV1OwnPrefix(tenantID string) {
	bucket, _ := c.ossv1.Bucket("invoices")
	bucket.ListObjectsV2(ossv1.Prefix("r/"+tenantID+"/"), ossv1.MaxKeys(10)) // proved
}

func (c *Clouds) TOS(ctx context.Context, tenantID, number string) {
	object := tos.PutObjectBasicInput{Bucket: "invoices", Key: "s/" + number}
	c.tos.PutObjectV2(ctx, &tos.PutObjectV2Input{PutObjectBasicInput: object, Content: strings.NewReader(render(tenantID, number))}) // want `cachekey`
}

func (c *Clouds) TOSOwnPrefix(ctx context.Context, tenantID, number string) {
	object := tos.PutObjectBasicInput{Bucket: "invoices", Key: "t/" + tenantID + "/" + number}
	c.tos.PutObjectV2(ctx, &tos.PutObjectV2Input{PutObjectBasicInput: object, Content: strings.NewReader(render(tenantID, number))}) // proved
	c.tos.GetObjectV2(ctx, &tos.GetObjectV2Input{Bucket: "invoices", Key: object.Key})                                               // proved
	c.tos.ListObjectsType2(ctx, &tos.ListObjectsType2Input{Prefix: "t/" + tenantID + "/"})                                           // proved
	c.tos.ListObjectsV2(ctx, &tos.ListObjectsV2Input{ListObjectsInput: tos.ListObjectsInput{Prefix: "t/" + tenantID}})               // strict `cachekey`
}

func (c *Clouds) Administer(ctx context.Context, tenantID string) {
	c.cos.Bucket.IsExist(ctx)                             // quiet
	c.cos.Bucket.Head(ctx)                                // quiet
	c.cos.Bucket.Put(ctx, nil)                            // quiet
	c.cos.Bucket.PutLifecycle(ctx, nil)                   // quiet
	c.oss.IsBucketExist(ctx, "invoices")                  // quiet
	c.oss.GetBucketInfo(ctx, &oss.GetBucketInfoRequest{}) // quiet
	c.ossv1.CreateBucket("invoices")                      // quiet
	c.ossv1.SetBucketLifecycle("invoices", nil)           // quiet
	c.tos.HeadBucket(ctx, &tos.HeadBucketInput{})         // quiet
	c.tos.PutBucketCORS(ctx, &tos.PutBucketCORSInput{})   // quiet
}
