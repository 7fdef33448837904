"""Text: its translation, its fonts, and fitting it into its room."""
