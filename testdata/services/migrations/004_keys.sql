CREATE TABLE persons (id text PRIMARY KEY, tenant_id text NOT NULL REFERENCES tenants (id), email text NOT NULL);
CREATE TABLE passkeys (person_id text NOT NULL REFERENCES persons (id), label text NOT NULL);

CREATE TABLE bots (tenant_id text NOT NULL REFERENCES tenants (id), id text NOT NULL, PRIMARY KEY (tenant_id, id));
CREATE TABLE bot_topics (tenant_id text NOT NULL, bot_id text NOT NULL, topic text NOT NULL, FOREIGN KEY (tenant_id, bot_id) REFERENCES bots (tenant_id, id));
CREATE TABLE desks (id text PRIMARY KEY, tenant_id text NOT NULL REFERENCES tenants (id), UNIQUE (tenant_id, id));
CREATE TABLE drawers (tenant_id text NOT NULL, desk_id text NOT NULL, FOREIGN KEY (tenant_id, desk_id) REFERENCES desks (tenant_id, id));
