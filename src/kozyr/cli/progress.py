"""The progress bar of the long commands."""

from rich.console import Console
from rich.progress import Progress


def progress_bar() -> Progress:
    """Drawn on standard error, and only for a person, so that the output can be piped."""
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)
