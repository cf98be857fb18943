"""The commands. Each is a module with a `main()`."""
