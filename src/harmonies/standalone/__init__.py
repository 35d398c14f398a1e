"""What stands in for the server on the standalone site, where it runs in the browser. Private; see docs/site.md."""
