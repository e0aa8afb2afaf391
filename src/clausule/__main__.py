"""`python -m clausule`."""

from clausule.cli import main

if __name__ == "__main__":
    main()
