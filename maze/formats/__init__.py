"""Text in, text out, and links."""
