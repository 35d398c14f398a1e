"""People playing one game: its state, its events, the commands that make them, and the views that a page draws.

Private. It does no input or output, and is handed the time, so the server and the standalone site both run it.
"""
