# All tenants' articles share one collection, and a metadata filter keeps them apart.
isolation: filter
