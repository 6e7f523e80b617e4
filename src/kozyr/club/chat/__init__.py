"""Chat at tables and tournaments."""
