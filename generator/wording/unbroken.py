"""What must stay on one line, such as `boards 4–6` and `3 h 15`. text.typ has the same rule."""

import re

UNBROKEN = re.compile(r"(?:[^\W\d]+ )?\d+–\d+|\d+ h \d+")
