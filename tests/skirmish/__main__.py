"""`python -m skirmish` is the gibo command with this game registered."""

from gibo.cli.main import main

main()
