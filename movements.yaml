# yaml-language-server: $schema=docs/catalogue.schema.json
#
# A binder for every field from 4 to 40 pairs, at 24 to 28 boards.
# The cards for full tables serve one pair fewer too: the schedule page says who to leave out.
# `python build.py suggest --pairs N` shows other choices. The keys are in docs/catalogue.md.

club: Riverside Bridge Club
title: Movement binder
paper: a4      # or letter
wording: ebu   # or acbl

defaults:
  boards: 26

movements:
  # Small fields: one winner, and most pairs meet.
  - {family: howell, tables: 2, boards_per_round: 8}
  - {family: howell, tables: 3, intended: [crowded-share]}   # all share in the last round
  - {family: howell, tables: 4, boards_per_round: 4}
  - {family: howell, tables: 5}
  - {family: howell, tables: 6, rounds: 9}
  - {family: howell, tables: 7}

  # Middling fields: most North-South pairs keep their seats.
  - {family: hesitation, tables: 8, preferred: yes}
  - {family: mitchell, tables: 9}
  - {family: skip-mitchell, tables: 10}
  - {family: double-hesitation, tables: 11}
  - {family: hesitation, tables: 12}
  - {family: mitchell, tables: 13}

  # Large fields, with one copy of the boards.
  - {family: skip-mitchell, tables: 14}
  - {family: mitchell, tables: 15, rounds: 13}
  - {family: skip-mitchell, tables: 16, rounds: 13}
  - {family: mitchell, tables: 17, rounds: 13}

  # Larger still: a web, so that everyone plays the same boards. It takes two or three copies.
  - {family: web, tables: 18-19, rounds: 13}
  - {family: web, tables: 20, rounds: 12}

  # Two-winner alternatives, for nights when many pairs cannot move.
  - {family: skip-mitchell, tables: 4, rounds: 4, intended: [repeats]}   # it ends in a revenge round
  - {family: mitchell, tables: 6}
  - {family: mitchell, tables: 6.5}
  - {family: mitchell, tables: 7}
  - {family: mitchell, tables: 8}
  - {family: mitchell, tables: 10, rounds: 10}
  - {family: web, tables: 10, sets: 7}
  - {family: web, tables: 4, sets: 13, intended: [repeats], notes: Short rounds for a teaching night.}
