"""The client's files and pages."""
