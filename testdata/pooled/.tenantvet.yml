enforced-by: connection
