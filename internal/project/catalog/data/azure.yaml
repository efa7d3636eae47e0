library: Azure Blob Storage
module: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob
version: v1.8.0
calls:
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob
    symbols: [Client.Download*]
    role: cache-read
    partition: [0]
    key: [1]
    remote: true
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob
    symbols: [Client.Upload*]
    role: cache-write
    partition: [0]
    key: [1]
    value: 2
    remote: true
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob
    symbols: [Client.DeleteBlob]
    role: cache-delete
    partition: [0]
    key: [1]
    remote: true
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob
    symbols: [Client.NewListBlobsFlatPager]
    role: cache-scan
    partition: [0]
    key: [1.Prefix]
    remote: true
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/container
    symbols: [Client.NewListBlobsFlatPager]
    role: cache-scan
    partition: [recv.NewContainerClient(0)]
    key: [0.Prefix]
    remote: true
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/container
    symbols: [Client.NewListBlobsHierarchyPager]
    role: cache-scan
    partition: [recv.NewContainerClient(0)]
    key: [1.Prefix]
    remote: true
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/blob
    symbols: [Client.Download*, Client.GetProperties, Client.GetTags, Client.GetSASURL]
    role: cache-read
    partition: [recv.NewContainerClient(0)]
    key: [recv.New*BlobClient(0)]
    remote: true
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/blob
    symbols: [Client.Delete]
    role: cache-delete
    partition: [recv.NewContainerClient(0)]
    key: [recv.New*BlobClient(0)]
    remote: true
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/blockblob
    symbols: [Client.Download*, Client.GetProperties, Client.GetTags, Client.GetSASURL]
    role: cache-read
    partition: [recv.NewContainerClient(0)]
    key: [recv.New*BlobClient(0)]
    remote: true
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/blockblob
    symbols: [Client.Delete]
    role: cache-delete
    partition: [recv.NewContainerClient(0)]
    key: [recv.New*BlobClient(0)]
    remote: true
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/blockblob
    symbols: [Client.Upload*]
    role: cache-write
    partition: [recv.NewContainerClient(0)]
    key: [recv.New*BlobClient(0)]
    value: 0
    remote: true
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob
    symbols: [Client.ServiceClient]
    role: build
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/service
    symbols: [Client.NewContainerClient]
    role: build
  - package: github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/container
    symbols: [Client.New*BlobClient]
    role: build
