package native

var limit = Limit()
