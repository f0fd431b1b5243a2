"""Gets models into the user cache, and opens them in the right runtime."""
