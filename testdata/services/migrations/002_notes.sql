ALTER TABLE memos ADD COLUMN tenant_id text NOT NULL;
ALTER TABLE memos RENAME TO notes;
CREATE TABLE crew_members (tenant_id text NOT NULL REFERENCES tenants (id), user_id text NOT NULL, PRIMARY KEY (tenant_id, user_id));
CREATE TABLE visits (id text PRIMARY KEY, page text NOT NULL);
CREATE TABLE reporting.visits (id text PRIMARY KEY, tenant_id text NOT NULL, page text NOT NULL);
