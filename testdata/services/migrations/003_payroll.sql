CREATE TABLE payslips (id text PRIMARY KEY, tenant_id text NOT NULL, cents bigint NOT NULL);
ALTER TABLE payslips ENABLE ROW LEVEL SECURITY;
CREATE POLICY payslips_isolation ON payslips USING (tenant_id = current_setting('app.tenant_id'));

-- The policy has no effect: row-level security is never enabled on this table.
CREATE TABLE expenses (id text PRIMARY KEY, tenant_id text NOT NULL, cents bigint NOT NULL);
CREATE POLICY expenses_isolation ON expenses USING (tenant_id = current_setting('app.tenant_id'));
