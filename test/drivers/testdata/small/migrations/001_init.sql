CREATE TABLE tickets (id bigserial PRIMARY KEY, tenant_id text NOT NULL, status text NOT NULL);
CREATE TABLE articles (id bigserial PRIMARY KEY, title text NOT NULL);
CREATE TABLE plans (id bigserial PRIMARY KEY, name text NOT NULL);
