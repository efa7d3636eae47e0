CREATE TABLE tenants (id text PRIMARY KEY);

CREATE TABLE harbours (id bigint PRIMARY KEY, name text NOT NULL);

CREATE TABLE berths (
    id         bigint PRIMARY KEY,
    tenant_id  text NOT NULL REFERENCES tenants (id),
    harbour_id bigint NOT NULL REFERENCES harbours (id),
    name       text NOT NULL
);

CREATE TABLE boats (id bigint PRIMARY KEY, berth_id bigint NOT NULL REFERENCES berths (id), name text NOT NULL);
