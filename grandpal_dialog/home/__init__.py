"""What staff have written down about the home, and the answers that it gives to people's questions."""

from grandpal_dialog.home.home import Answer, Home

__all__ = ["Answer", "Home"]
