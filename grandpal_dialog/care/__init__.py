"""What the robot must get right whatever the models do: alerts, commands, fixed replies and the filter."""
