// Work sharing: all the lanes search one puzzle, and take their branches from a common stack.
//
// The order in which they meet solutions depends on the number of lanes. So this search answers
// only where order cannot matter: if there is at most one solution.
#pragma once

#include <bit>
#include <optional>
#include <span>
#include <vector>

#include "common/sets.hpp"
#include "common/stop_check.hpp"
#include "sudoku/classic/lane_grids.hpp"

namespace gridproof::sudoku::classic {

// All the solutions of some disjoint grids, unless there are several, or the guesses run out.
[[gnu::noinline]] inline std::optional<std::vector<Grid>> shared_search(std::span<const Grid> grids,
                                                                        int guesses_left,
                                                                        StopCheck& stop) {
  std::vector<Grid> stack(grids.begin(), grids.end()), solutions;
  LaneGrids lanes;
  for (LaneSet busy = 0; busy || !stack.empty();) {
    for (; busy != kAllLanes && !stack.empty(); stack.pop_back()) {
      const int idle = std::countr_one(busy);
      lanes.put(idle, stack.back());
      busy |= 1u << idle;
    }
    stop.tick(4);
    const auto [dead, solved, stalled] = lanes.propagate(busy);
    for (const int lane : Members{solved}) lanes.get(lane, solutions.emplace_back());
    for (const int lane : Members{stalled}) lanes.guess(lane, stack.emplace_back());
    busy &= ~(dead | solved);
    guesses_left -= std::popcount(stalled);
    if (solutions.size() > 1 || guesses_left < 0) return std::nullopt;
  }
  return solutions;
}

}  // namespace gridproof::sudoku::classic
