"""What every front end calls. Nothing here prints.

`service.Service` finds games and hands them out through the gate (gate.py). Each job is a module of functions that
take a `Service` and return pydantic models, whose dumps are the commands' JSON.
"""
