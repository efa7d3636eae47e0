CREATE TABLE licences (id text PRIMARY KEY, tenant_id text NOT NULL, token text NOT NULL UNIQUE);
