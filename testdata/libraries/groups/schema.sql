CREATE TABLE parcels (id text PRIMARY KEY, tenant_id text NOT NULL);
