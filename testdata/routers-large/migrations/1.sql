CREATE TABLE boats (id text PRIMARY KEY, tenant_id text NOT NULL, name text NOT NULL);
