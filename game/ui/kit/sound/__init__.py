"""Effects, ambience and the voice."""
