"""Generates Swift and C++ from TensorFlow's op registry and api_def files."""
