"""Records of matches: writing, reading and checking them."""
