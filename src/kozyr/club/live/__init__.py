"""Tables in a node's memory: their logs, their watchers, and the server's own steps."""
