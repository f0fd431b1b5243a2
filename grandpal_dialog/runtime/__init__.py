"""Getting, converting and running models."""
