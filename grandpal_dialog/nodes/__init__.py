"""ROS wiring: the only package that imports rclpy."""
