"""The Python half of the Python adapter. It is imported once, into the memory snapshot."""
