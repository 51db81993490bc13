"""The stages of counting simple paths: blocks, then junctions, then a sweep of the frontier."""
