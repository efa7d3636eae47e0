library: kafka-go
module: github.com/segmentio/kafka-go
version: v0.4.51
calls:
  - package: github.com/segmentio/kafka-go
    symbols: [Message]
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
    symbols: [ConsumerMessage]
    role: job
  - package: github.com/IBM/sarama
    symbols: [Consumer.ConsumePartition]
    role: pass
    value: recv
---
library: amqp091-go
module: github.com/rabbitmq/amqp091-go
version: v1.14.0
also: [github.com/streadway/amqp@v1.0.0]
calls:
  - package: github.com/rabbitmq/amqp091-go
    symbols: [Delivery]
    role: job
  - package: github.com/rabbitmq/amqp091-go
    symbols: [Channel.Consume*]
    role: pass
    value: recv
---
library: Watermill
module: github.com/ThreeDotsLabs/watermill
version: v1.5.2
calls:
  - package: github.com/ThreeDotsLabs/watermill/message
    symbols: [Router.AddHandler, Router.AddConsumerHandler, Router.AddNoPublisherHandler]
    role: consume
  - package: github.com/ThreeDotsLabs/watermill/message
    symbols: [Message]
    role: job
