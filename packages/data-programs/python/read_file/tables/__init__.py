"""Turns rows of cells, from whatever format, into typed tables."""
