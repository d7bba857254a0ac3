"""Seats, sittings, the movement and the game. Nothing here reads, writes or judges."""
