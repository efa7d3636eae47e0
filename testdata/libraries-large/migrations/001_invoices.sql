CREATE TABLE invoices (number text, tenant_id text, paid boolean);
