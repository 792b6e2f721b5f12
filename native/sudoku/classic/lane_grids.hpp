// A grid in each vector lane. All lanes propagate together (sweep.hpp), and then each says whether
// it needs scalar work. A lane that is the only busy one is taken out and swept alone.
#pragma once

#include <bit>

#include "common/sets.hpp"
#include "sudoku/classic/guess.hpp"
#include "sudoku/classic/sweep.hpp"

namespace gridproof::sudoku::classic {

using LaneSet = unsigned;  // a bit for each lane

inline constexpr LaneSet kAllLanes = (1u << kLanes) - 1;

class LaneGrids {
 public:
  struct Stopped {
    LaneSet dead, solved, stalled;
  };

  Stopped propagate(LaneSet busy) {
    if (std::has_single_bit(busy)) {
      sweep_alone(std::countr_zero(busy));
    } else {
      sweep<Abreast>(grids_, findings_);
    }
    const LaneSet dead = busy & ~zero_lanes(findings_.impossible);
    const LaneSet solved = busy & zero_lanes(findings_.unplaced) & ~dead;
    return {dead, solved, busy & zero_lanes(findings_.new_singles) & ~dead & ~solved};
  }

  // A stalled lane tries a cell's lowest digit. The grid without that candidate is left `waiting`.
  void guess(int lane, Grid& waiting) {
    const auto [band, cell, digits] = choose_guess(grids_, findings_.pairs, lane);
    get(lane, waiting);  // here, it runs while the processor waits for `digits`
    waiting.candidates[std::countr_zero(digits)][band] ^= cell;
    waiting.singles[band] |= cell & in_lane(findings_.pairs[band], lane);
    for (const int other : Members{without_lowest(digits)}) {
      in_lane(grids_.candidates[other][band], lane) ^= cell;
    }
    in_lane(grids_.singles[band], lane) |= cell;
  }

  // Only if it is not inlined does GCC trust `__restrict`, and store eight words at a time.
  [[gnu::noinline]] void get(int lane, Grid& __restrict grid) const {
    for (int band = 0; band < kBands; ++band) {
      for (int digit = 0; digit < kDigits; ++digit) {
        grid.candidates[digit][band] = in_lane(grids_.candidates[digit][band], lane);
      }
      grid.singles[band] = in_lane(grids_.singles[band], lane);
    }
  }

  void put(int lane, const Grid& grid) {
    for (int band = 0; band < kBands; ++band) {
      for (int digit = 0; digit < kDigits; ++digit) {
        in_lane(grids_.candidates[digit][band], lane) = grid.candidates[digit][band];
      }
      in_lane(grids_.singles[band], lane) = grid.singles[band];
    }
  }

 private:
  // Sweeps the lane until it needs scalar work. A sweep of it alone takes half the time.
  [[gnu::noinline]] void sweep_alone(int lane) {
    const auto gather = [lane](const Lanes(&bands)[kBands]) {
      const Word top = in_lane(bands[0], lane);
      return Area{top, in_lane(bands[1], lane), in_lane(bands[2], lane), top};
    };
    const auto scatter = [lane](Area area, Lanes(&bands)[kBands]) {
      for (int band = 0; band < kBands; ++band) in_lane(bands[band], lane) = area[band];
    };
    GridIn<Alone> grid;
    for (int digit = 0; digit < kDigits; ++digit) {
      grid.candidates[digit][0] = gather(grids_.candidates[digit]);
    }
    grid.singles[0] = gather(grids_.singles);

    Findings<Alone> found;
    do {
      sweep<Alone>(grid, found);
    } while (is_empty(found.impossible) && !is_empty(found.unplaced) &&
             !is_empty(found.new_singles));

    for (int digit = 0; digit < kDigits; ++digit) {
      scatter(grid.candidates[digit][0], grids_.candidates[digit]);
    }
    scatter(grid.singles[0], grids_.singles);
    scatter(found.pairs[0], findings_.pairs);
    findings_.impossible = Lanes{} + Word{!is_empty(found.impossible)};
    findings_.unplaced = Lanes{} + Word{!is_empty(found.unplaced)};
    findings_.new_singles = Lanes{};
  }

  LaneGrid grids_{};
  Findings<Abreast> findings_;
};

}  // namespace gridproof::sudoku::classic
