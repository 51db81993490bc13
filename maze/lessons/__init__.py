"""Listings, examples and wording, and the runs that are told with them."""
