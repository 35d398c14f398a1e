"""The routes. They read requests and shape answers; what is allowed is settled in `decisions`."""
