"""The scales: head starts that give unequal players an equal chance on one board."""
