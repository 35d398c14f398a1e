"""`python -m harmonies.server.openapi` prints the API's schema, from which the page's types are generated."""

import json

from harmonies.server.http.app import api

if __name__ == "__main__":
    print(json.dumps(api().openapi(), indent=1))
