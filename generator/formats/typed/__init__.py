"""A movement typed as a table, with a row for each round or for each table.

`tokens` splits each line into values, `page` sorts the lines into headings, rows and notes, `cells`
tries each way that a row's values could be tables, and `reader` keeps the reading that is legal.
"""
