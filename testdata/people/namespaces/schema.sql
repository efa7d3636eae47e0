CREATE TABLE manifests (id text PRIMARY KEY, tenant_id text NOT NULL REFERENCES tenants (id), namespace text NOT NULL, kind text NOT NULL, body text);
