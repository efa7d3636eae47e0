CREATE TABLE parcels (id text PRIMARY KEY, tenant_id text NOT NULL, label text NOT NULL);
CREATE TABLE badges (token text PRIMARY KEY, tenant_id text NOT NULL);
