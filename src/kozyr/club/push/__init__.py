"""Web Push: telling a closed page of a turn or a notice."""
