CREATE TABLE tenants (id text PRIMARY KEY);

CREATE TABLE tickets (
    id        bigserial PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants (id),
    status    text NOT NULL,
    title     text NOT NULL
);
