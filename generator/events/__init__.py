"""What is legal and fair in each kind of event. The rest of the code asks `checker.py`."""
