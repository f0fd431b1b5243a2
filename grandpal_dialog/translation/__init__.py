"""Translation between Portuguese and English."""
