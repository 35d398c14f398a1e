"""`python -m harmonies` is the `harmonies` command."""

from harmonies.cli import main

if __name__ == "__main__":
    main()
