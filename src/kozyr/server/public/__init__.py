"""The routes that other programs rely on."""
