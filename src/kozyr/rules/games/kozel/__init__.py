"""Kozel (Козёл): two teams of two, with the queens, jacks and clubs as trumps."""
