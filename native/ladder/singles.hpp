// Singles: a digit with one place in a unit, or a cell with one candidate.
//
// Pattern: the unit, but for a naked single.
#pragma once

#include <cstring>

#include "ladder/grid.hpp"

namespace gridproof::ladder::GEOMETRY {

constexpr Kind kFullHouse{"full-house", 10};
constexpr Kind kSingleInBox{"hidden-single", 12}, kSingleInLine{"hidden-single", 15};
constexpr Kind kWrittenSingle{"naked-single", 12}, kNakedSingle{"naked-single", 23};

inline Kind hidden_kind(const Grid& grid, int unit) {
  return grid.is_box(unit) ? kSingleInBox : kSingleInLine;
}

// The digits that have just one place in a unit.
inline Digits lone_digits(const Grid& grid, int unit) {
  Digits once = 0, twice = 0;
  for (const int cell : grid.cells_in(unit)) {
    twice |= once & grid.marks[cell];
    once |= grid.marks[cell];
  }
  return once ^ twice;
}

inline Candidate last_place(const Grid& grid, int unit, int digit) {
  return {grid.cells_in(unit)[lowest(grid.positions[unit][digit])], digit};
}

inline Found full_house(const Grid& grid) {
  for (const int unit : grid.scan_order())
    if (grid.blanks[unit] == 1)
      if (const Digits last = grid.marks_of(grid.empty & grid.area(unit)))
        return kFullHouse.places(last_place(grid, unit, lowest(last)), {.units = {unit}});
  return {};
}

inline Found hidden_single(const Grid& grid) {
  for (const int unit : grid.scan_order())
    if (const Digits lone = lone_digits(grid, unit))
      return hidden_kind(grid, unit)
          .places(last_place(grid, unit, lowest(lone)), {.units = {unit}});
  return {};
}

inline Found naked_single_among(const Grid& grid, const Cells& cells, Kind kind) {
  for (const int cell : Members{cells})
    if (const Digits marks = grid.marks[cell]; has_one(marks))
      return kind.places({cell, lowest(marks)}, {});
  return {};
}

inline Found naked_single(const Grid& grid) {
  return naked_single_among(grid, grid.empty, kNakedSingle);
}

// Clues have a player write marks from the start, and a mark that stands alone is plain to see.
inline Found written_single(const Grid& grid) {
  return naked_single_among(grid, grid.empty & grid.written, kWrittenSingle);
}

// Calls `visit(unit, digit)` for every hidden single that the grid has at the call. All the
// positions are tested side by side, a byte for each, and the bytes are then read eight at a time.
template <typename Visit>
void each_hidden_single(const Grid& grid, Visit&& visit) {
  static_assert(std::endian::native == std::endian::little);
  constexpr unsigned kStride = kDigits + 1, kRoom = (kUnits * kStride + 31) / 32 * 32;
  std::array<Mask, kRoom> all;
  std::fill(all.begin() + kUnits * kStride, all.end(), 0);
  std::memcpy(all.data(), &grid.positions, sizeof grid.positions);
  std::array<std::uint8_t, kRoom> is_lone;
  for (unsigned index = 0; index < kRoom; ++index)
    is_lone[index] = int{all[index] != 0} & !Mask(without_lowest(all[index]));
  for (unsigned first = 0; first < grid.unit_count() * kStride; first += 8) {
    std::uint64_t eight;
    std::memcpy(&eight, &is_lone[first], sizeof eight);
    for (const unsigned number : Members{eight}) {
      const unsigned index = first + number / 8;
      visit(index / kStride, index % kStride);
    }
  }
}

// Places the hidden singles up to `ceiling` tenths, but not those that they uncover.
inline Round place_round(Grid& grid, int ceiling) {
  Round round;
  const auto blanks = grid.blanks;
  each_hidden_single(grid, [&](int unit, int digit) {
    ++round.offered;
    const Kind kind = blanks[unit] == 1 ? kFullHouse : hidden_kind(grid, unit);
    if (kind.tenths > ceiling || !grid.positions[unit][digit]) return;
    grid.place(last_place(grid, unit, digit).cell, digit);
    ++round.placed;
  });
  return round;
}

// Places naked and hidden singles up to `ceiling` tenths, until there is none.
inline void place_all_singles(Grid& grid, int ceiling) {
  if (ceiling < kSingleInBox.tenths) return;
  const Cells seen = ceiling < kNakedSingle.tenths ? grid.written : grid.empty;
  for (Cells before = 0; before != grid.empty;) {
    before = grid.empty;
    for (const int cell : Members{grid.empty & seen})
      if (has_one(grid.marks[cell])) grid.place(cell, lowest(grid.marks[cell]));
    place_round(grid, ceiling);
  }
}

}  // namespace gridproof::ladder::GEOMETRY
