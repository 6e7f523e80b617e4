"""The textbook searches that the expert is measured against, and the measuring."""
