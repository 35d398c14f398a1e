"""Builds the standalone site. docs/site.md describes it."""
