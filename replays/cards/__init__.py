"""Looking cards and rules up, and changing them with errata and options."""
