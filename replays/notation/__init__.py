"""The gibo notation: reading records, and writing them in canonical form."""
