library: kafka-go
module: github.com/segmentio/kafka-go
version: v0.4.51
calls:
  - package: github.com/segmentio/kafka-go
    symbols: [Message, Reader.ReadMessage, Reader.FetchMessage]
    role: job
---
library: sarama
module: github.com/IBM/sarama
version: v1.60.1
also: [github.com/Shopify/sarama@v1.38.0]
calls:
  - package: github.com/IBM/sarama
    symbols: [ConsumerGroup.Consume]
    role: consume
  - package: github.com/IBM/sarama
    symbols: [ConsumerMessage, PartitionConsumer.Messages, ConsumerGroupClaim.Messages]
    role: job
---
library: amqp091-go
module: github.com/rabbitmq/amqp091-go
version: v1.14.0
also: [github.com/streadway/amqp@v1.0.0]
calls:
  - package: github.com/rabbitmq/amqp091-go
    symbols: [Delivery, Channel.Consume*]
    role: job
---
library: Watermill
module: github.com/ThreeDotsLabs/watermill
version: v1.5.2
calls:
  - package: github.com/ThreeDotsLabs/watermill/message
    symbols: [Router.AddHandler, Router.AddConsumerHandler, Router.AddNoPublisherHandler]
    role: consume
  - package: github.com/ThreeDotsLabs/watermill/message
    symbols: [Message, Subscriber.Subscribe]
    role: job
---
library: NATS
module: github.com/nats-io/nats.go
version: v1.56.0
calls:
  - package: github.com/nats-io/nats.go
    symbols: [Conn.Subscribe, Conn.QueueSubscribe, JetStream.Subscribe, JetStream.QueueSubscribe]
    role: consume
  - package: github.com/nats-io/nats.go/jetstream
    symbols: [Consumer.Consume, PushConsumer.Consume]
    role: consume
  - package: github.com/nats-io/nats.go
    symbols: [Msg, Subscription.NextMsg*, Subscription.Fetch]
    role: job
  - package: github.com/nats-io/nats.go/jetstream
    symbols: [Msg, Consumer.Next, MessageBatch.Messages, MessagesContext.Next]
    role: job
  - package: github.com/nats-io/nats.go/jetstream
    symbols: [Msg.Data]
    role: pass
    value: recv
---
library: franz-go
module: github.com/twmb/franz-go
version: v1.22.5
calls:
  - package: github.com/twmb/franz-go/pkg/kgo
    symbols: [Fetch*.EachRecord]
    role: consume
  - package: github.com/twmb/franz-go/pkg/kgo
    symbols: [Record]
    role: job
---
library: go-nsq
module: github.com/nsqio/go-nsq
version: v1.1.0
calls:
  - package: github.com/nsqio/go-nsq
    symbols: [Consumer.AddHandler, Consumer.AddConcurrentHandlers]
    role: consume
  - package: github.com/nsqio/go-nsq
    symbols: [Message]
    role: job
---
library: Google Cloud Pub/Sub
module: cloud.google.com/go/pubsub/v2
version: v2.6.1
also: [cloud.google.com/go/pubsub@v1.51.0]
calls:
  - package: cloud.google.com/go/pubsub/v2
    symbols: [Subscriber.Receive, Subscription.Receive]
    role: consume
---
library: Google Cloud Pub/Sub messages
module: cloud.google.com/go
version: v0.123.0
calls:
  # pubsub.Message is an alias of this type.
  - package: cloud.google.com/go/internal/pubsub
    symbols: [Message]
    role: job
