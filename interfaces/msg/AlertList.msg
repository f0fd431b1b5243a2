# The alerts that nobody has acknowledged.
Alert[] alerts
