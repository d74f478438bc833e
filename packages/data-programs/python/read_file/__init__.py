"""Finds what a user's file holds: tables, pages of text, or an image."""
