"""`python -m gibo.cli` is the same as `gibo`."""

from .main import main

main()
