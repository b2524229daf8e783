"""The engine's mirror of the device's store, and each kind of thing kept in it."""
