"""The event store, on the eventsourcing library."""
