"""From documents to Typst sources, PDFs, the booklet and the output folder."""
