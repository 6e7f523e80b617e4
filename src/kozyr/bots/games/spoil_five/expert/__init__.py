"""What the experts of Penki Kirčiai and Twenty-five share."""
