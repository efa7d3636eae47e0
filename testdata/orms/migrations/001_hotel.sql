CREATE TABLE tenants (id text PRIMARY KEY, name text NOT NULL);

CREATE TABLE countries (code text PRIMARY KEY, name text NOT NULL);

CREATE TABLE guests (
    id        bigint PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants (id),
    email     text NOT NULL,
    name      text NOT NULL,
    vip       boolean NOT NULL,
    UNIQUE (tenant_id, email)
);

CREATE TABLE stays (
    id       bigint PRIMARY KEY,
    guest_id bigint NOT NULL REFERENCES guests (id),
    nights   int NOT NULL
);

CREATE TABLE reviews (
    id        bigint PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants (id),
    email     text NOT NULL,
    stars     int NOT NULL,
    country_code text REFERENCES countries (code)
);
