"""What the bots for Penki Kirčiai and Twenty-five share."""
