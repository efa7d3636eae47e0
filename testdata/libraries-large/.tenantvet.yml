# Filters are what these fixtures are about.
isolation: filter
