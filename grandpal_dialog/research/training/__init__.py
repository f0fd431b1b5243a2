"""Dialogue corpora and fine-tuning. None of it needs ROS."""
