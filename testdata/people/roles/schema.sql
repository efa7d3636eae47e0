CREATE TABLE crews (tenant_id text NOT NULL REFERENCES tenants (id), user_id text NOT NULL REFERENCES users (id), role text, is_admin boolean NOT NULL);
