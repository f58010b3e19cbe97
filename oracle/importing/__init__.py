"""Starting a campaign from a journal kept elsewhere. `importer.import_journal` is the way in."""
