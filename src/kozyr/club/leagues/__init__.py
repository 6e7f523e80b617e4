"""Leagues: a round robin over a season, played at the club or with real cards."""
