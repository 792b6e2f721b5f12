// Pointing and claiming: all of a digit's places in one unit, the base, lie in a cover too.
//
// The digit then goes nowhere else in the cover. A box points; any other unit claims.
// The direct forms need no pencil marks, because a hidden single follows at once.
//
// Pattern: the digit; the base, the cover and, in a direct form, the unit of the single.
#pragma once

#include <utility>

#include "ladder/grid.hpp"

namespace gridproof::ladder::GEOMETRY {

// Calls `visit(digit, base, cover)` wherever the cover has other places for the digit, until it
// returns something.
template <typename Visit>
Found each_intersection(const PencilMarks& grid, Digits digits, Visit&& visit) {
  constexpr std::pair<UnitKind, UnitKind> kPasses[] = {
      {kBox, kColumn},   {kBox, kRow},   {kColumn, kBox},   {kRow, kBox},
      {kBox, kOther},    {kOther, kBox}, {kOther, kColumn}, {kOther, kRow},
      {kColumn, kOther}, {kRow, kOther}, {kOther, kOther}};
  const bool has_others = grid.first(kOther) < grid.unit_count();
  for (const auto& [bases, covers] : std::span(kPasses, has_others ? std::size(kPasses) : 4))
    for (const int digit : Members{digits & grid.all_digits()})
      for (int base = grid.first(bases); base < grid.end(bases); ++base) {
        const Positions positions = grid.positions[base][digit];
        if (!without_lowest(positions)) continue;
        for (const Seat seat : grid.seats(grid.cells_in(base)[lowest(positions)], covers)) {
          const int cover = seat.unit;
          if (positions & ~grid.overlap(base, cover)) continue;
          if (!(grid.positions[cover][digit] & ~grid.overlap(cover, base))) continue;
          if (Found found = visit(digit, base, cover)) return found;
        }
      }
  return {};
}

inline Found intersection(const Grid& grid, const Changes& changes) {
  return each_intersection(grid, changes.digits, [&](int digit, int base, int cover) -> Found {
    const Kind kind = grid.is_box(base) ? Kind{"pointing", 26} : Kind{"claiming", 28};
    return kind.removes(grid.candidates(grid.area(cover) & ~grid.area(base), bit(digit)),
                        {.digits = {bit(digit)}, .units = {base, cover}});
  });
}

inline Found direct_intersection(const Grid& grid, const Changes& changes) {
  return each_intersection(grid, changes.digits, [&](int digit, int base, int cover) -> Found {
    const Kind kind = grid.is_box(base) ? Kind{"direct-pointing", 17} : Kind{"direct-claiming", 19};
    const Cells freed = grid.area(cover) & ~grid.area(base);
    for (int unit = grid.first(grid.kind(base)); unit < grid.end(grid.kind(base)); ++unit) {
      const Cells places = grid.places[digit] & grid.area(unit), left = places & ~freed;
      if (left != places && has_one(left))
        return kind.places({lowest(left), digit},
                           {.digits = {bit(digit)}, .units = {base, cover, unit}});
    }
    return {};
  });
}

}  // namespace gridproof::ladder::GEOMETRY
