"""Making puzzles. See docs/generating.md.

A `recipe` says what to draft. `drafting` has the vector kernel draft classic puzzles, and `digging`
any others, from `grids`, `jigsaw` and `killer`. Those search by `covering`, or deduce by `singles`
and `killer_logic`. A `choice` says which drafts to keep, by their rating.
"""
