ALTER TABLE memos ADD COLUMN tenant_id text NOT NULL;
ALTER TABLE memos RENAME TO notes;
