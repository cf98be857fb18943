"""The emitters of C++."""
