"""A load generator that plays real matches on loopback. See docs/capacity.md."""
