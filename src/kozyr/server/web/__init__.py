"""The routes that only our own client uses. They are private, and may change."""
