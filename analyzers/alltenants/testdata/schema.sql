CREATE TABLE notes (id text PRIMARY KEY, tenant_id text NOT NULL, body text);
