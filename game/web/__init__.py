"""The thin PyScript layer: events in, DOM out, storage."""
