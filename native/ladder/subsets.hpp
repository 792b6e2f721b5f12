// Pairs, triples and quads.
//
// Naked: n cells of a unit have only n candidates between them, which the unit's other cells lose.
// The cells may also be a clique, which all see each other but share no unit, as in a cage.
// Hidden: n digits have only n places in a unit, which lose their other candidates.
// The direct forms need no pencil marks, because a hidden single follows at once.
//
// Pattern: the subset's cells, its digits, and the unit if there is one.
#pragma once

#include "ladder/confined.hpp"
#include "ladder/grid.hpp"

namespace gridproof::ladder::GEOMETRY {

constexpr Kind kNakedSubsets[] = {{"naked-pair", 30}, {"naked-triple", 36}, {"naked-quad", 50}};

inline Found naked_subset(const Grid& grid, const Changes& changes, int size) {
  for (const int unit : grid.scan_order()) {
    if (grid.blanks[unit] < 2 * size) continue;  // a smaller hidden subset does the same
    if (!(changes.cells & grid.area(unit))) continue;
    for (const auto [positions, digits] : Confined(grid.marks_in(unit), size, size)) {
      const Cells cells = grid.cells_at(unit, positions);
      if (auto removals = grid.candidates(grid.area(unit) & ~cells, digits); !removals.empty())
        return kNakedSubsets[size - 2].removes(removals, {{cells}, {digits}, {unit}});
    }
  }
  return {};
}

// Adds cells from `pool`, which see all of `cells`, until they are a naked subset in no one unit.
inline Found grow_clique(const Grid& grid, const Cells& cells, Digits digits, Cells pool,
                         int size) {
  if (count(cells) == size) {
    if (grid.units_around(cells)) return {};
    Deduction found =
        kNakedSubsets[size - 2].removes(grid.seeing_all_places(cells, digits), {{cells}, {digits}});
    if (found.removals.empty()) return {};
    grid.cite(found, cells, cells);
    grid.cite_removals(found, cells);
    return found;
  }
  for (const int cell : Members{pool}) {
    pool ^= just(cell);
    if (const Digits more = digits | grid.marks[cell]; count(more) <= size)
      if (Found found = grow_clique(grid, cells | just(cell), more, pool & grid.peers(cell), size))
        return found;
  }
  return {};
}

inline Found naked_clique(const Grid& grid, int size) {
  Cells pool = 0;
  for (int marks = 2; marks <= size; ++marks) pool |= grid.cells_with(marks);
  return grow_clique(grid, 0, 0, pool, size);
}

inline Found hidden_subset(const Grid& grid, const Changes& changes, int size) {
  constexpr Kind kKinds[] = {{"hidden-pair", 34}, {"hidden-triple", 40}, {"hidden-quad", 54}};
  for (const int unit : grid.scan_order()) {
    if (grid.blanks[unit] <= 2 * size) continue;  // a naked subset does the same
    if (!(changes.cells & grid.area(unit))) continue;
    for (const auto [digits, positions] : Confined(grid.positions[unit], size, size)) {
      const Cells cells = grid.cells_at(unit, positions);
      if (auto removals = grid.candidates(cells, ~digits); !removals.empty())
        return kKinds[size - 2].removes(removals, {{cells}, {digits}, {unit}});
    }
  }
  return {};
}

inline Found direct_hidden_subset(const Grid& grid, const Changes& changes, int size) {
  constexpr Kind kKinds[] = {{"direct-hidden-pair", 20}, {"direct-hidden-triple", 25}};
  for (const int unit : grid.scan_order()) {
    if (grid.blanks[unit] <= size || !(changes.cells & grid.area(unit))) continue;
    for (const auto [digits, positions] : Confined(grid.positions[unit], size, size)) {
      const Cells cells = grid.cells_at(unit, positions);
      for (const int digit : Members{grid.marks_of(cells) & ~digits})
        if (const Cells left = grid.places[digit] & grid.area(unit) & ~cells; has_one(left))
          return kKinds[size - 2].places({lowest(left), digit}, {{cells}, {digits}, {unit}});
    }
  }
  return {};
}

}  // namespace gridproof::ladder::GEOMETRY
