"""What follows from any schedule: moves, board routes, stands, copies and announcements."""
