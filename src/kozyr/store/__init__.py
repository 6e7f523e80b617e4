"""What the club keeps on disk: the schema, its migrations and the queries; and the bus."""
