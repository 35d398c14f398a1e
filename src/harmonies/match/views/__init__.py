"""What a page draws, in the shapes of `match.shapes`."""
