CREATE TABLE board_drafts (id text PRIMARY KEY, tenant_id text NOT NULL, title text NOT NULL);
CREATE TABLE firing_targets (id text PRIMARY KEY, tenant_id text NOT NULL);
CREATE TABLE stars (id text PRIMARY KEY, tenant_id text NOT NULL, target_type text NOT NULL, target_id text NOT NULL);
CREATE TABLE ribbons (id text PRIMARY KEY, tenant_id text NOT NULL, target_id text NOT NULL);
CREATE TABLE guilds (id text PRIMARY KEY, tenant_id text NOT NULL);
CREATE TABLE guild_boards (guild_id text REFERENCES guilds (id), board_id text REFERENCES boards (id), tenant_id text NOT NULL);
CREATE TABLE guild_tenants (guild_id text REFERENCES guilds (id), tenant_id text NOT NULL);
