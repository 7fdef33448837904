"""Things in the scenery that answer a touch. They are data: see assets/art/README.md."""
