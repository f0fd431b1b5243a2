"""ROS wiring: the only package that imports rclpy."""

import os

# NumPy's products here are small, and its idle threads would spin against the models'.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
