CREATE TABLE studio_members (
    tenant_id text NOT NULL REFERENCES tenants (id),
    user_id   text NOT NULL REFERENCES users (id),
    role      text NOT NULL,
    PRIMARY KEY (tenant_id, user_id)
);

CREATE TABLE bookmarks (
    tenant_id text NOT NULL,
    user_id   text NOT NULL REFERENCES users (id),
    board_id  text NOT NULL REFERENCES boards (id)
);

CREATE TABLE accounts_of_studio (id text PRIMARY KEY, tenant_id text NOT NULL);
CREATE TABLE favourites (tenant_id text NOT NULL, user_id text NOT NULL REFERENCES accounts_of_studio (id));
CREATE TABLE tenant_members (id text PRIMARY KEY, tenant_id text NOT NULL REFERENCES tenants (id), user_id text NOT NULL);
