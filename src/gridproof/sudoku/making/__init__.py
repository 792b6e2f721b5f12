"""Making puzzles. See docs/generating.md.

A `recipe` says what to draft. `drafting` has the vector kernel draft classic puzzles, and `digging`
any others, from `grids`, `jigsaw` and `killer`.
A `choice` says which drafts to keep, by their rating.
"""
