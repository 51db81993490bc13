"""Listings, examples and wording."""
