"""The rules, on the standard library alone. Private: programs import from `harmonies` itself."""
