"""Where the club's bots think."""
