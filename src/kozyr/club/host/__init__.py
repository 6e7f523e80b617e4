"""What the club's owner, and its moderators, do from the host's page."""
