"""Burkozel (Буркозёл): Kozel with a stock, for two, three, or two pairs."""
