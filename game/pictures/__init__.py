"""Picture files from outside: finding them, and checking them before they are decoded."""
