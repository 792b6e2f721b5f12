// Aligned Pair and Aligned Triple Exclusion: try every way to fill two or three cells together.
//
// A way fails if two cells that see each other take the same digit, or if it uses up the candidates
// of a witness, a cell that sees them all. A candidate that has no way left is removed. A group
// needs two witnesses or more: with just one, it is a subset or a wing.
//
// Pattern: the group's cells, and the witnesses.
#pragma once

#include "ladder/grid.hpp"

namespace gridproof::ladder::GEOMETRY {

template <int kSize>
class ExclusionSearch {
 public:
  ExclusionSearch(const Grid& grid, const Cells& changed)
      : grid_(grid), changed_(changed), small_(grid.cells_with(2) | grid.cells_with(kSize)) {}

  Found run() {
    for (const int second : Members{grid_.empty}) {
      const Cells view = grid_.peers(second) & small_;
      for (const int first : Members{grid_.empty & before(second) & seeing_two(view)})
        if (Found found = try_pair(first, second, view & grid_.peers(first))) return found;
    }
    return {};
  }

 private:
  using Group = std::array<int, kSize>;
  using Way = std::array<Digits, kSize>;  // by the cell's index in the group

  Cells seeing_two(Cells cells) const {
    Cells once = 0, twice = 0;
    for (const int cell : Members{cells}) {
      twice |= once & grid_.peers(cell);
      once |= grid_.peers(cell);
    }
    return twice;
  }

  // A triple's third cell is a small peer of one of the others.
  Found try_pair(int first, int second, Cells shared) const {
    if constexpr (kSize == 2) {
      return try_group({first, second}, shared);
    } else {
      const Cells pair = just(first) | just(second);
      const Cells fresh = changed_ & (pair | shared) ? small_ : small_ & changed_;
      const Cells able = fresh & seeing_two(shared) & ~pair;
      for (const Cells& thirds : {grid_.peers(first), grid_.peers(second) & ~grid_.peers(first)})
        for (const int third : Members{thirds & able})
          if (Found found = try_group({first, second, third}, shared & grid_.peers(third)))
            return found;
      return {};
    }
  }

  Found try_group(const Group& group, Cells witnesses) const {
    Cells cells = 0;
    Digits digits = 0;
    for (const int cell : group) {
      cells |= just(cell);
      digits |= grid_.marks[cell];
    }
    if (!(changed_ & (cells | witnesses))) return {};
    witnesses = grid_.within(witnesses, digits);
    if (count(witnesses) < 2) return {};
    Way way{}, possible{};
    fill<0>(group, witnesses, way, possible);
    std::vector<Candidate> removals;
    for (int index = 0; index < kSize; ++index)
      for (const int digit : Members{grid_.marks[group[index]] & ~possible[index]})
        removals.push_back({group[index], digit});
    if (removals.empty()) return {};
    const Kind kind =
        kSize == 2 ? Kind{"aligned-pair-exclusion", 62} : Kind{"aligned-triple-exclusion", 75};
    Deduction found = kind.removes(removals, {{cells, witnesses}});
    grid_.cite(found, cells, cells | witnesses);
    return found;
  }

  // Adds to `possible` each way that goes on from the first `kIndex` digits of `way`, and does not
  // fail. The digits of the last cell are tried all at once.
  template <int kIndex>
  void fill(const Group& group, Cells witnesses, Way& way, Way& possible) const {
    Digits choices = grid_.marks[group[kIndex]], used = 0;
    for (int index = 0; index < kIndex; ++index) {
      used |= way[index];
      if (grid_.peers(group[kIndex]) & just(group[index])) choices &= ~way[index];
    }
    if constexpr (kIndex + 1 < kSize) {
      for (const int digit : Members{choices}) {
        way[kIndex] = bit(digit);
        fill<kIndex + 1>(group, witnesses, way, possible);
      }
    } else {
      for (const int witness : Members{witnesses}) {
        const Digits left = grid_.marks[witness] & ~used;
        if (!left) return;
        if (has_one(left)) choices &= ~left;
      }
      way[kIndex] = choices;
      for (int index = 0; choices && index < kSize; ++index) possible[index] |= way[index];
    }
  }

  const Grid& grid_;
  const Cells changed_;
  const Cells small_;  // the cells that can be witnesses
};

template <int kSize>
Found aligned_exclusion(const Grid& grid, const Changes& changes) {
  return ExclusionSearch<kSize>(grid, changes.cells).run();
}

}  // namespace gridproof::ladder::GEOMETRY
