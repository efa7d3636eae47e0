CREATE TABLE notes (
    id text PRIMARY KEY,
    tenant_id text NOT NULL,
    slug text,
    body text,
    pinned boolean,
    UNIQUE (tenant_id, slug)
);
CREATE TABLE comments (id text PRIMARY KEY, note_id text REFERENCES notes (id), body text);
CREATE TABLE countries (code text PRIMARY KEY, name text);
