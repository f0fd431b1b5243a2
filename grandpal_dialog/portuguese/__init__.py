"""European Portuguese text: sentences, variety and spoken forms. No models."""
