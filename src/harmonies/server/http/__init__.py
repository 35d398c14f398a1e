"""The web application: routes, request bodies, guards and the page's files."""
