CREATE TABLE tenants (id text PRIMARY KEY, slug text NOT NULL UNIQUE, name text NOT NULL);
CREATE TABLE countries (code text PRIMARY KEY, name text NOT NULL);

CREATE TABLE projects (
    id        text PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants (id),
    slug      text NOT NULL,
    name      text NOT NULL,
    archived  boolean NOT NULL DEFAULT false,
    UNIQUE (tenant_id, slug)
);

CREATE TABLE tasks (
    id         text PRIMARY KEY,
    tenant_id  text NOT NULL REFERENCES tenants (id),
    project_id text REFERENCES projects (id),
    title      text NOT NULL,
    status     text NOT NULL DEFAULT 'open'
);

CREATE TABLE comments (id text PRIMARY KEY, task_id text NOT NULL REFERENCES tasks (id), body text NOT NULL);

CREATE TABLE contacts (
    id        text PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants (id),
    email     text NOT NULL,
    name      text NOT NULL,
    UNIQUE (tenant_id, email)
);

CREATE TABLE orders (id text PRIMARY KEY, tenant_id text REFERENCES tenants (id), email text, total bigint);
CREATE TABLE templates (id text PRIMARY KEY, tenant_id text REFERENCES tenants (id), name text NOT NULL);
CREATE TABLE api_keys (id text PRIMARY KEY, tenant_id text NOT NULL REFERENCES tenants (id), digest text NOT NULL UNIQUE);
CREATE TABLE memos (id text PRIMARY KEY, body text NOT NULL);
CREATE TABLE imports (id text PRIMARY KEY, tenant_id text NOT NULL REFERENCES tenants (id), external_id text NOT NULL, UNIQUE (tenant_id, external_id));
