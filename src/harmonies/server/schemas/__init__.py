"""The shapes of the HTTP API. The page's types are generated from them."""
