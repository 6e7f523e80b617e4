"""This process among the club's nodes: heartbeats, presence, notifications and the time."""
