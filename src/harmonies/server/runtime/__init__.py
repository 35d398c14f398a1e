"""What a server process keeps running: cached matches, presence, bots' turns, jobs and their workers."""
