// XY-Wing, XYZ-Wing, and the larger wings from WXYZ to TUVWXYZ.
//
// A large wing is a cell with two candidates, x and z, beside a body: n cells of one unit with n +
// 1 candidates. If the cell sees every x of the body, then either it is z, or the body loses x and
// must use all its other digits, z among them. If it sees every z as well, the wing is doubly
// linked: the body loses one of the two for certain, and every digit of the wing is used.
//
// Pattern of a small wing: the pivot and the two pincers; z.
// Of a large one: the body and the cell; the digits by which they are linked.
#pragma once

#include <algorithm>
#include <string>
#include <tuple>

#include "ladder/confined.hpp"
#include "ladder/grid.hpp"

namespace gridproof::ladder::GEOMETRY {

// An XY-Wing, whose pivot has two candidates, or an XYZ-Wing, whose pivot has three.
inline Found small_wing(const Grid& grid, int pivot_size) {
  const Kind kind = pivot_size == 2 ? Kind{"xy-wing", 42} : Kind{"xyz-wing", 44};
  const auto& marks = grid.marks;
  const Cells bivalue = grid.cells_with(2);
  for (const int pivot : Members{grid.cells_with(pivot_size)}) {
    Cells pincers = 0;
    for (const int cell : Members{bivalue & grid.peers(pivot)})
      if (has_one(marks[pivot] & ~marks[cell])) pincers |= just(cell);
    for (const int one : Members{pincers})
      for (const int other : Members{without_lowest(pincers & ~before(one))}) {
        const Digits z = marks[one] & marks[other];
        if (!has_one(z) || Digits(marks[one] ^ marks[other]) != (marks[pivot] & ~z)) continue;
        const Cells wing = just(pivot) | just(one) | just(other);
        auto removals = grid.seeing_all_places(wing, z);
        if (removals.empty()) continue;
        Deduction found = kind.removes(removals, {{just(pivot), just(one), just(other)}, {z}});
        grid.cite(found, just(pivot), wing);
        grid.cite_removals(found, wing);
        return found;
      }
  }
  return {};
}

class LargeWingSearch {
 public:
  LargeWingSearch(const Grid& grid, int size) : grid_(grid), size_(size) {}

  Found run(const Cells& changed) {
    const Cells bivalue = grid_.cells_with(2);
    for (int unit = 0; unit < grid_.unit_count(); ++unit) {
      const Cells partners = changed & grid_.area(unit) ? bivalue : bivalue & changed;
      if (grid_.blanks[unit] < size_ || !partners) continue;
      for (const auto [positions, digits] : Confined(grid_.marks_in(unit), size_ - 1, size_)) {
        const Cells body = grid_.cells_at(unit, positions);
        for (const int cell : Members{grid_.within(partners & ~body, digits)})
          consider(body, digits, cell);
      }
    }
    return best_;
  }

 private:
  // The highest is taken: the easiest, the most removals, the need of both links, the fullest cell
  // of the body, and the body's candidates, a number that the scale compares as text.
  using Rank = std::tuple<int, std::size_t, bool, int, std::string>;

  void consider(Cells body, Digits digits, int cell) {
    const Digits pair = grid_.marks[cell];
    Digits linked = 0, removed = 0;
    for (const int digit : Members{pair})
      if (!(grid_.places[digit] & body & ~grid_.peers(cell))) linked |= bit(digit);
    if (!linked) return;
    const std::vector<Candidate> removals =
        grid_.seeing_all_places(body | just(cell), linked == pair ? digits : pair ^ linked);
    for (const Candidate removal : removals) removed |= bit(removal.digit);
    if (!removed) return;
    int fullest = 0, total = 0;
    for (const int member : Members{body}) {
      fullest = std::max(fullest, count(grid_.marks[member]));
      total += count(grid_.marks[member]);
    }
    const Kind kind = kind_of(fullest);
    const bool needs_both_links = !has_one(removed) || !(removed & pair);
    const Rank rank{-kind.tenths, removals.size(), needs_both_links, fullest,
                    std::to_string(total)};
    if (best_ && (rank < best_rank_ || (rank == best_rank_ && !comes_first(body, cell)))) return;
    best_ = kind.removes(removals, {{body, just(cell)}, {linked}});
    best_rank_ = rank;
    for (const int digit : Members{linked})
      grid_.cite(*best_, just(cell), body & grid_.places[digit]);
    grid_.cite_removals(*best_, body | just(cell));
  }

  // Whether a wing is before the best so far in reading order.
  bool comes_first(Cells body, int cell) const {
    const CellSet differing = best_->pattern.cells[0] ^ body;
    return differing ? bool(body & just(lowest(differing)))
                     : cell < lowest(best_->pattern.cells[1]);
  }

  // The rating goes by the most candidates in one cell of the body.
  Kind kind_of(int fullest) const {
    if (size_ == 4) return {"wxyz-wing", fullest == 3 ? 56 : 55};
    if (size_ == 5) return {"vwxyz-wing", fullest == 3 ? 64 : fullest == 5 ? 62 : 63};
    return size_ == 6 ? Kind{"uvwxyz-wing", 66} : Kind{"tuvwxyz-wing", 75};
  }

  const Grid& grid_;
  const int size_;
  Found best_;
  Rank best_rank_;
};

inline Found large_wing(const Grid& grid, const Changes& changes, int size) {
  return LargeWingSearch(grid, size).run(changes.cells);
}

}  // namespace gridproof::ladder::GEOMETRY
