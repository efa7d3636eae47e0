CREATE TABLE notes (id text PRIMARY KEY, tenant_id text NOT NULL, body text);
CREATE TABLE comments (id text PRIMARY KEY, tenant_id text NOT NULL, note_id text REFERENCES notes (id), body text);
