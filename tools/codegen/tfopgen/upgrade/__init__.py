"""Compares the ops of two releases."""
