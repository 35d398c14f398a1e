"""The shapes of the views. The HTTP API's description, and the page's types, are generated from them."""
