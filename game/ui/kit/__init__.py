"""What any program with pictures and buttons would need. It knows no game and no level."""
