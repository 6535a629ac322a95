"""The rules. No files, no database, no terminal."""
