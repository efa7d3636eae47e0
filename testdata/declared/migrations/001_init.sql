CREATE TABLE clinics (id text PRIMARY KEY, name text NOT NULL);
CREATE TABLE patients (id text PRIMARY KEY, clinic_id text NOT NULL REFERENCES clinics (id), name text NOT NULL);

-- clinic_id records who proposed the entry; every clinic reads all of them.
CREATE TABLE drugs (id text PRIMARY KEY, clinic_id text, name text NOT NULL);
