-- Saved with a byte order mark.
SELECT title FROM boards
WHERE tenant_id = $1;
