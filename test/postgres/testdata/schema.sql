-- Each row's mark names its owner, so that a result shows whose rows it holds.
CREATE TABLE tenants (id text PRIMARY KEY, label text NOT NULL, mark text NOT NULL);

CREATE TABLE colors (id text PRIMARY KEY, label text NOT NULL, mark text NOT NULL);

-- A board without a tenant may be read by all.
CREATE TABLE boards (
    id        text PRIMARY KEY,
    tenant_id text REFERENCES tenants,
    label     text NOT NULL,
    mark      text NOT NULL
);

-- Both tenants have the same lane ids.
CREATE TABLE lanes (
    tenant_id text NOT NULL REFERENCES tenants,
    id        text NOT NULL,
    label     text NOT NULL,
    mark      text NOT NULL,
    PRIMARY KEY (tenant_id, id)
);

CREATE TABLE cards (
    id        text PRIMARY KEY,
    tenant_id text NOT NULL REFERENCES tenants,
    board_id  text NOT NULL REFERENCES boards,
    lane_id   text NOT NULL,
    color_id  text NOT NULL REFERENCES colors,
    label     text NOT NULL,
    mark      text NOT NULL,
    FOREIGN KEY (tenant_id, lane_id) REFERENCES lanes (tenant_id, id)
);

CREATE TABLE notes (
    id      text PRIMARY KEY,
    card_id text NOT NULL REFERENCES cards,
    label   text NOT NULL,
    mark    text NOT NULL
);
