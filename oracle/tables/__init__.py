"""Random tables: reading them as people write them, layering them and drawing from them."""
