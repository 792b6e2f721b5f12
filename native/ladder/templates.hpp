// Templates, or pattern overlay: the ways to put one digit into all the units that lack it.
//
// A technique that looks at one digit alone cannot remove a place that some template uses. Most
// digits have no other places, and a few templates show that sooner than the techniques fail.
#pragma once

#include "ladder/grid.hpp"

namespace gridproof::ladder::GEOMETRY {

// A template, by depth-first search: `cell`, and cells of `pool` for the other `open` units.
// Empty if there is none.
inline Cells template_through(const Geometry& grid, int cell, Cells pool, Units open) {
  open &= ~grid.units_of(cell);
  if (!open) return just(cell);
  pool &= ~grid.peers(cell);
  for (const int next : Members{pool & grid.area(lowest(open))})
    if (const Cells rest = template_through(grid, next, pool, open)) return rest | just(cell);
  return 0;
}

// Whether each of a digit's places is in some template.
inline bool templates_cover(const Geometry& grid, Cells places) {
  Units open = 0;
  for (const int cell : Members{places}) open |= grid.units_of(cell);
  for (Cells unused = places; unused;) {
    const Cells used = template_through(grid, lowest(unused), places, open);
    if (!used) return false;
    unused &= ~used;
  }
  return true;
}

}  // namespace gridproof::ladder::GEOMETRY
