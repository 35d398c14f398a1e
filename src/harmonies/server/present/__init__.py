"""Turning the engine's objects into the answers of `schemas`."""
