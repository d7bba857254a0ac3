"""Files, text and numbers as people save and type them. It knows nothing of bridge."""
