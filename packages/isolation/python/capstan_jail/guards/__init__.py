"""Two layers that explain refusals. They are not the boundary: the kernel is."""
