CREATE TABLE menus (id text PRIMARY KEY, tenant_id text NOT NULL, title text NOT NULL);
