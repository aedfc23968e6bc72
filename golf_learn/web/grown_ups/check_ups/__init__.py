"""The parts of the Check-ups page."""
