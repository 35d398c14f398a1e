"""The game server. Private: programs use its HTTP API, which docs/http.md describes."""
