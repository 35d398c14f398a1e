"""The routes. They read requests and send answers; `harmonies.match` settles what is allowed and what is shown."""
