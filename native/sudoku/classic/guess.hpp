// Minimum remaining values, with ties broken by degree: the cell to guess when propagation stalls.
//
// The choice depends on the grid alone, in integer arithmetic, so that a puzzle is searched in the
// same order in any lane at any level.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "sudoku/classic/grid.hpp"

namespace gridproof::sudoku::classic {

// A set of cells, packed for counting: the first two bands in one word, the third in another.
// Cell positions run from 0 to 95, 32 to a band.
struct Cells {
  std::uint64_t upper;
  Word lower;

  static constexpr Cells of(const Word (&bands)[kBands]) {
    return {bands[0] | std::uint64_t{bands[1]} << 32, bands[2]};
  }
  static Cells in(int lane, const Lanes (&bands)[kBands]) {
    return of({in_lane(bands[0], lane), in_lane(bands[1], lane), in_lane(bands[2], lane)});
  }
  Cells operator~() const { return {upper ^ (kBand | std::uint64_t{kBand} << 32), lower ^ kBand}; }
  Cells operator&(Cells other) const { return {upper & other.upper, lower & other.lower}; }
  int size() const { return std::popcount(upper) + std::popcount(lower); }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (auto rest = upper; rest; rest &= rest - 1) visit(std::countr_zero(rest));
    for (auto rest = lower; rest; rest &= rest - 1) visit(std::countr_zero(rest) + 64);
  }
};

inline constexpr int kPositions = 32 * kBands;

// The cells that share a unit with each position.
inline constexpr auto kPeers = [] {
  std::array<Cells, kPositions> peers{};
  for (int cell = 0; cell < kCells; ++cell) {
    Word bands[kBands] = {};
    for (int other = 0; other < kCells; ++other) {
      if (are_peers(cell, other)) bands[band_of(other)] |= bit_of(other);
    }
    peers[32 * band_of(cell) + shift_of(cell)] = Cells::of(bands);
  }
  return peers;
}();

struct Guess {
  int band;
  Word cell;
  unsigned digits;  // the cell's candidates, a bit each
};

inline unsigned digits_at(const LaneGrid& grids, int lane, int position) {
  unsigned digits = 0;
  for (int digit = 0; digit < kDigits; ++digit) {
    digits |= (in_lane(grids.candidates[digit][position / 32], lane) >> position % 32 & 1) << digit;
  }
  return digits;
}

template <typename Score>
int best_position(Cells cells, Score score) {
  constexpr int kPositionBits = 7;
  int best = 0;
  cells.for_each([&](int at) { best = std::max(best, score(at) << kPositionBits | at); });
  return best & ((1 << kPositionBits) - 1);
}

// The two-candidate cell that touches most: an open peer scores 2, or 3 if it too has two
// candidates. Weighing only the peers that share a digit with the cell saves a sixth of the
// guesses, but costs as much as it saves. With no two-candidate cell, the one with the fewest
// candidates.
inline Guess choose_guess(const LaneGrid& grids, const Lanes (&pair_words)[kBands], int lane) {
  const Cells pairs = Cells::in(lane, pair_words);
  const Cells open = ~Cells::in(lane, grids.singles);
  const auto reach = [&](int at) {
    return 2 * (kPeers[at] & open).size() + (kPeers[at] & pairs).size();
  };
  const auto narrowness = [&](int at) {
    return 64 * (kDigits - std::popcount(digits_at(grids, lane, at))) + reach(at);
  };
  const int at =
      pairs.upper | pairs.lower ? best_position(pairs, reach) : best_position(open, narrowness);
  return {at / 32, Word{1} << at % 32, digits_at(grids, lane, at)};
}

}  // namespace gridproof::sudoku::classic
