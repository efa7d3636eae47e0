CREATE TABLE uploads (id text PRIMARY KEY, tenant_id text NOT NULL);
CREATE TABLE entries (id text PRIMARY KEY, tenant_id text NOT NULL);
