"""Connections, commits, migrations, backups and the bus: all that is not a query."""
