"""Maps the op model to Swift."""
