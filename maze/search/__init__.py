"""Step generators and path counting."""
