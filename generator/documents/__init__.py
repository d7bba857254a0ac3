"""What each page says. A function takes a chapter and a wording, and gives a record.

A record is a dataclass of finished text. It reaches its Typst template as JSON, under the same
names, so the template decides only how it looks.
"""
