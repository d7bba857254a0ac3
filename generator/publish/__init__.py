"""From documents to PDFs, the booklet and the output folder.

`plan` says what to compile, and `assemble` puts the results together. Neither needs a process, a
lock or a disk: a `host` runs Typst for them, and `build` gives them a real folder.
"""
