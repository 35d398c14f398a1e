"""Makes the bots' weights by self-play: `python -m training`. Not a part of the installed package."""
