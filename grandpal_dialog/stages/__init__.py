"""What each node does to a turn, without ROS. The offline tools chain the same stages."""
