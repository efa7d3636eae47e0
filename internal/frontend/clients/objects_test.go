package clients

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/ir"
)

func TestObjectStores(t *testing.T) {
	const (
		aws   = "github.com/aws/aws-sdk-go/service/s3"
		azure = "github.com/Azure/azure-sdk-for-go/sdk/storage/azblob"
		gcs   = "cloud.google.com/go/storage"
	)
	bucket, key, body := ir.Const("invoices"), ir.Concat(tenant, ir.Const("/a")), unknown
	object := ir.With(record("Bucket", bucket), "Key", key)
	container := ir.Call(azure+"/service#Client.NewContainerClient", ir.Call(azure+"#Client.ServiceClient", store), bucket)
	blob := ir.Call(azure+"/container#Client.NewBlockBlobClient", container, key)
	billed := ir.Call(gcs+"#BucketHandle.UserProject", ir.Call(gcs+"#Client.Bucket", store, bucket), ir.Const("billing"))
	l := lowerer(t)
	for _, test := range []struct {
		call      *ir.Term
		action    ir.Action
		partition *ir.Term
	}{
		{ir.Call(aws+"#S3.GetObjectWithContext", store, object), ir.Read, bucket},
		{ir.Call(aws+"/s3iface#S3API.DeleteObject", store, object), ir.Delete, bucket},
		{ir.Call(aws+"/s3manager#Uploader.Upload", store, ir.With(object, "Body", body)), ir.Insert, bucket},
		{ir.Call(azure+"#Client.UploadBuffer", store, bucket, key, body), ir.Insert, bucket},
		{ir.Call(azure+"#Client.NewListBlobsFlatPager", store, bucket, record("Prefix", key)), ir.Scan, bucket},
		{ir.Call(azure+"/blockblob#Client.Upload", blob, body), ir.Insert, bucket},
		{ir.Call(gcs+"#BucketHandle.Objects", billed, record("Prefix", key)), ir.Scan, bucket},
		{ir.Call("gocloud.dev/blob#Bucket.WriteAll", store, key, body), ir.Insert, store},
	} {
		sites := l.Sites(test.call)
		if len(sites) != 1 {
			t.Errorf("%s has %d sites", test.call.Text, len(sites))
			continue
		}
		site := sites[0].Term().Site()
		hasValue := site.Action != ir.Insert || site.Value.Is(body)
		if site.Action != test.action || !site.Key.Is(key) || !ir.At(site.Partition, 0).Is(test.partition) || !hasValue || !site.Is(ir.Remote) {
			t.Errorf("%s gave %s", test.call.Text, site.Term())
		}
	}
}
