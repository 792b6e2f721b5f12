// Depth-first search with one puzzle in each vector lane (lane_grids.hpp).
//
// After a sweep, only a lane that died, was solved or stalled gets scalar work, on a stack of its
// own, and one that finishes loads its next puzzle. A puzzle that takes too many guesses goes to
// restart_search.hpp. The last busy lane, which is the only one in a call for one puzzle, tries
// shared_search.hpp once its puzzle proves hard.
//
// Invariant: a lane's grid and the grids on its stack are disjoint, and together hold every
// solution of its puzzle that has not been reported. A puzzle's solutions come in the same order
// whatever the number of lanes, and whatever the others hold.
#pragma once

#include <bit>
#include <concepts>
#include <memory>

#include "common/sets.hpp"
#include "common/stop_check.hpp"
#include "sudoku/classic/lane_grids.hpp"
#include "sudoku/classic/restart_search.hpp"
#include "sudoku/classic/shared_search.hpp"

namespace gridproof::sudoku::classic {

// Hands out puzzles and takes in solutions.
template <typename T>
concept Client = requires(T client, int lane, Grid& puzzle, const Grid& solution) {
  // The lane is free: give it a puzzle, or return false to retire it.
  { client.next(lane, puzzle) } -> std::same_as<bool>;
  // The lane's puzzle has this solution: return whether to look for more.
  { client.found(lane, solution) } -> std::same_as<bool>;
};

template <Client C>
class LaneSearch {
 public:
  LaneSearch(C& client, StopCheck& stop, int guess_budget = kGuessBudget)
      : client_(client), stop_(stop), guess_budget_(guess_budget) {}

  void run() {
    for (int lane = 0; lane < kLanes; ++lane) start(lane);
    while (busy_) {
      stop_.tick(4);
      const auto [dead, solved, stalled] = grids_.propagate(busy_);
      for (const int index : Members{dead}) dead_end(index);
      for (const int index : Members{solved}) report(index);
      for (const int index : Members{stalled}) guess(index);
    }
  }

 private:
  static constexpr int kGuessesEarned = 32;  // by each solution
  static constexpr int kDeadEndsAlone = 2;   // before the other lanes are called in

  struct Lane {
    Grid puzzle;
    Grid stack[kCells + 1];  // each guess fills a cell
    int depth;
    bool any_solution;
    std::int64_t guesses_left;
  };

  void start(int index) {
    Lane& lane = lanes_[index];
    if (!client_.next(index, lane.puzzle)) {
      busy_ &= ~(1u << index);
      return;
    }
    lane.depth = 0;
    lane.any_solution = false;
    lane.guesses_left = guess_budget_;
    lone_dead_ends_ = 0;
    grids_.put(index, lane.puzzle);
  }

  void dead_end(int index) {
    if (std::has_single_bit(busy_) && ++lone_dead_ends_ == kDeadEndsAlone) {
      const Lane& lane = lanes_[index];
      if (const auto last =
              shared_search(std::span(lane.stack, lane.depth), guess_budget_, stop_)) {
        if (!last->empty()) client_.found(index, last->front());
        return start(index);
      }
    }
    backtrack(index);
  }

  void backtrack(int index) {
    Lane& lane = lanes_[index];
    if (lane.depth == 0) return start(index);
    grids_.put(index, lane.stack[--lane.depth]);
  }

  void report(int index) {
    Grid solution;
    grids_.get(index, solution);
    if (!client_.found(index, solution)) return start(index);
    lanes_[index].any_solution = true;
    lanes_[index].guesses_left += kGuessesEarned;
    backtrack(index);
  }

  void guess(int index) {
    Lane& lane = lanes_[index];
    if (--lane.guesses_left < 0) return hand_over(index);
    grids_.guess(index, lane.stack[lane.depth++]);
  }

  // With no solution to avoid repeating, the restart search does better without the lane's guesses.
  [[gnu::noinline]] void hand_over(int index) {
    Lane& lane = lanes_[index];
    grids_.get(index, lane.stack[lane.depth++]);
    restart_search(
        lane.any_solution ? std::span<const Grid>(lane.stack, lane.depth)
                          : std::span<const Grid>(&lane.puzzle, 1),
        [&](const Grid& solution) { return client_.found(index, solution); }, stop_);
    start(index);
  }

  LaneGrids grids_;
  C& client_;
  StopCheck& stop_;
  const int guess_budget_;
  LaneSet busy_ = kAllLanes;
  std::int64_t lone_dead_ends_ = 0;  // of the last busy lane, on its present puzzle
  std::unique_ptr<Lane[]> lanes_{new Lane[kLanes]};
};

}  // namespace gridproof::sudoku::classic
