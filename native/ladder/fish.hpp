// X-Wing, Swordfish and Jellyfish: in n rows, a digit fits only n columns (or the other way round).
//
// Those rows, the bases, supply the digit to all n columns, the covers, whose other cells lose it.
//
// Pattern: the digit; the bases, and then the covers.
#pragma once

#include <algorithm>

#include "ladder/confined.hpp"
#include "ladder/grid.hpp"

namespace gridproof::ladder::GEOMETRY {

// Columns go before rows. Then the lowest choice of bases is taken, and then the lowest digit.
inline Found fish(const Grid& grid, const Changes& changes, int size) {
  constexpr Kind kKinds[] = {{"x-wing", 32}, {"swordfish", 38}, {"jellyfish", 52}};
  if (!grid.is_square()) return {};
  const int rows = grid.first(kRow), columns = grid.first(kColumn);
  Found best;
  Positions best_bases = ~Positions{0};
  for (const int lines : {columns, rows}) {
    const int across = columns + rows - lines;
    for (const int digit : Members{changes.digits & grid.all_digits()}) {
      std::array<Mask, kDigits> crossings{};
      for (int line = 0; line < grid.digit_count(); ++line)
        crossings[line] = grid.positions[lines + line][digit];
      if (kDigits - std::ranges::count(crossings, 0) < 2 * size)
        continue;  // a smaller fish will do
      for (const auto [bases, covers] : Confined(crossings, size, size)) {
        Cells freed = 0;
        for (const int cover : Members{covers})
          freed |= grid.cells_at(across + cover, grid.positions[across + cover][digit] & ~bases);
        if (!freed || bases >= best_bases) continue;
        Pattern pattern{.digits = {bit(digit)}};
        for (const int base : Members{bases}) pattern.units.push_back(lines + base);
        for (const int cover : Members{covers}) pattern.units.push_back(across + cover);
        best = kKinds[size - 2].removes(grid.candidates(freed, bit(digit)), pattern);
        best_bases = bases;
      }
    }
    if (best) break;
  }
  return best;
}

}  // namespace gridproof::ladder::GEOMETRY
