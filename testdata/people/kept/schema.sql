CREATE TABLE couriers (id text PRIMARY KEY, tenant_id text NOT NULL, name text NOT NULL, token text NOT NULL);
CREATE TABLE releases (version text NOT NULL);
