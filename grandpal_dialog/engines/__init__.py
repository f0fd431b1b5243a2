"""Models and devices, one library to a file."""
