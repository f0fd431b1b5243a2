"""Speech synthesis, and its playback."""
