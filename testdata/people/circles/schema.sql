CREATE TABLE remarks (id text PRIMARY KEY, board_id text NOT NULL REFERENCES boards (id), author_id text NOT NULL, assignee_id text);
