"""What each document says, as plain data in the club's wording. The templates say how it looks."""
