"""Reads registries, api_def files and models, and builds the op model from them."""
