SELECT title FROM boards WHERE title = $1
