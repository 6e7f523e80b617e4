"""Kozel (Козёл): two teams of two, with the queens, the jacks and one suit as trumps."""
