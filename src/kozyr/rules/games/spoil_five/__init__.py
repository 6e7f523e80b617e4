"""What Penki Kirčiai and Twenty-five share: the cards, the deal, robbing and following."""
