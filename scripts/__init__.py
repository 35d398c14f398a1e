"""Setting up and building a checkout. None of it is in the wheel."""
