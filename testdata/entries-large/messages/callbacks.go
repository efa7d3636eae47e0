package messages

import (
	"context"
	"encoding/json"

	"cloud.google.com/go/pubsub/v2"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nsqio/go-nsq"
	"github.com/twmb/franz-go/pkg/kgo"
)

func (s *Service) NATS(conn *nats.Conn) {
	conn.QueueSubscribe("reprint", "printers", s.onNATS)
}

func (s *Service) onNATS(m *nats.Msg) {
	var p Reprint
	if json.Unmarshal(m.Data, &p) != nil {
		return
	}
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // strict `menus`
	s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
}

func (s *Service) JetStream(consumer jetstream.Consumer) { consumer.Consume(s.onJetStream) }

func (s *Service) onJetStream(m jetstream.Msg) {
	var p Reprint
	if json.Unmarshal(m.Data(), &p) != nil {
		return
	}
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // strict `menus`
	s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
}

func (s *Service) Franz(ctx context.Context, client *kgo.Client) {
	client.PollFetches(ctx).EachRecord(s.onFranz)
}

func (s *Service) onFranz(m *kgo.Record) {
	var p Reprint
	if json.Unmarshal(m.Value, &p) != nil {
		return
	}
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // strict `menus`
	s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
}

func (s *Service) NSQ(consumer *nsq.Consumer) { consumer.AddHandler(s) }

func (s *Service) HandleMessage(m *nsq.Message) error {
	var p Reprint
	if json.Unmarshal(m.Body, &p) != nil {
		return nil
	}
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // strict `menus`
	s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
	return nil
}

func (s *Service) PubSub(ctx context.Context, subscriber *pubsub.Subscriber) error {
	return subscriber.Receive(ctx, s.onPubSub)
}

func (s *Service) onPubSub(ctx context.Context, m *pubsub.Message) {
	var p Reprint
	if json.Unmarshal(m.Data, &p) != nil {
		return
	}
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // strict `menus`
	s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
}
