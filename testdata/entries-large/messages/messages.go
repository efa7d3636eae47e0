// Package messages reprints menus when a broker says so. A payload is the service's own word.
package messages

import (
	"context"
	"database/sql"
	"encoding/json"

	"github.com/IBM/sarama"
	"github.com/ThreeDotsLabs/watermill/message"
	amqp "github.com/rabbitmq/amqp091-go"
	"github.com/segmentio/kafka-go"
)

type Reprint struct{ TenantID, MenuID, Title string }

type Service struct{ db *sql.DB }

func (s *Service) Kafka(ctx context.Context, reader *kafka.Reader) {
	for {
		m, err := reader.ReadMessage(ctx)
		if err != nil {
			return
		}
		s.onKafka(m)
	}
}

func (s *Service) onKafka(m kafka.Message) {
	var p Reprint
	if json.Unmarshal(m.Value, &p) != nil {
		return
	}
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // strict `menus`
	s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
}

func (s *Service) ConsumeClaim(_ sarama.ConsumerGroupSession, claim sarama.ConsumerGroupClaim) error {
	for m := range claim.Messages() {
		s.onSarama(m)
	}
	return nil
}

func (s *Service) Partition(consumer sarama.Consumer, topic string) {
	partition, _ := consumer.ConsumePartition(topic, 0, sarama.OffsetOldest)
	for m := range partition.Messages() {
		s.onSarama(m)
	}
}

func (s *Service) onSarama(m *sarama.ConsumerMessage) {
	var p Reprint
	if json.Unmarshal(m.Value, &p) != nil {
		return
	}
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // strict `menus`
	s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
}

func (s *Service) Rabbit(channel *amqp.Channel, queue string) {
	deliveries, _ := channel.Consume(queue, "", true, false, false, false, nil)
	for m := range deliveries {
		s.onRabbit(m)
	}
}

func (s *Service) onRabbit(m amqp.Delivery) {
	var p Reprint
	if json.Unmarshal(m.Body, &p) != nil {
		return
	}
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // strict `menus`
	s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
}

func (s *Service) Watermill(router *message.Router, from message.Subscriber) {
	router.AddConsumerHandler("printers", "reprint", from, s.onWatermill)
}

func (s *Service) onWatermill(m *message.Message) error {
	var p Reprint
	if json.Unmarshal(m.Payload, &p) != nil {
		return nil
	}
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // strict `menus`
	s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
	return nil
}

func (s *Service) KafkaInPlace(reader *kafka.Reader) {
	for {
		m, err := reader.ReadMessage(context.Background())
		var p Reprint
		if err != nil || json.Unmarshal(m.Value, &p) != nil {
			return
		}
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
		s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // unknown `payload`
		s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
	}
}

func (s *Service) WatermillLiteral(router *message.Router, from message.Subscriber) {
	router.AddConsumerHandler("printers", "reprint", from, func(m *message.Message) error {
		var p Reprint
		if err := json.Unmarshal(m.Payload, &p); err != nil {
			return err
		}
		s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
		s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // unknown `payload`
		s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
		return nil
	})
}
