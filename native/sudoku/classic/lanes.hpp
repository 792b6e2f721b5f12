// Depth-first search with one puzzle in each vector lane.
//
// All lanes propagate together (sweep.hpp). After a sweep, only a lane that died, was solved or
// stalled gets scalar work, on a stack of its own, and one that finishes loads its next puzzle. A
// puzzle that takes too many guesses goes to restart_search.hpp. The last busy lane, which is the
// only one in a call for one puzzle, is taken out and swept alone.
//
// Invariant: a lane's grid and the grids on its stack are disjoint, and together hold every
// solution of its puzzle that has not been reported. Lanes never affect each other, so a puzzle's
// solutions come in the same order whatever the number of lanes.
#pragma once

#include <bit>
#include <concepts>
#include <memory>

#include "common/stop_check.hpp"
#include "sudoku/classic/guess.hpp"
#include "sudoku/classic/restart_search.hpp"
#include "sudoku/classic/sweep.hpp"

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
      if (std::has_single_bit(busy_)) {
        sweep_alone(std::countr_zero(busy_));
      } else {
        sweep<Abreast>(grids_, findings_);
      }
      const unsigned dead = busy_ & ~zero_lanes(findings_.impossible);
      const unsigned solved = busy_ & zero_lanes(findings_.unplaced) & ~dead;
      const unsigned stalled = busy_ & zero_lanes(findings_.new_singles) & ~dead & ~solved;
      for (unsigned rest = dead; rest; rest &= rest - 1) backtrack(std::countr_zero(rest));
      for (unsigned rest = solved; rest; rest &= rest - 1) report(std::countr_zero(rest));
      for (unsigned rest = stalled; rest; rest &= rest - 1) guess(std::countr_zero(rest));
    }
  }

 private:
  static constexpr int kGuessesEarned = 32;  // by each solution

  struct Lane {
    Grid puzzle;
    Grid stack[kCells + 1];  // each guess fills a cell
    int depth;
    bool any_solution;
    std::int64_t guesses_left;
  };

  // Sweeps the only busy lane until it needs scalar work. A sweep of it alone takes half the time.
  [[gnu::noinline]] void sweep_alone(int index) {
    const auto gather = [index](const Lanes(&bands)[kBands]) {
      const Word top = in_lane(bands[0], index);
      return Area{top, in_lane(bands[1], index), in_lane(bands[2], index), top};
    };
    const auto scatter = [index](Area area, Lanes(&bands)[kBands]) {
      for (int band = 0; band < kBands; ++band) in_lane(bands[band], index) = area[band];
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

  void start(int index) {
    Lane& lane = lanes_[index];
    if (!client_.next(index, lane.puzzle)) {
      busy_ &= ~(1u << index);
      return;
    }
    lane.depth = 0;
    lane.any_solution = false;
    lane.guesses_left = guess_budget_;
    put(index, lane.puzzle);
  }

  void backtrack(int index) {
    Lane& lane = lanes_[index];
    if (lane.depth == 0) return start(index);
    put(index, lane.stack[--lane.depth]);
  }

  void report(int index) {
    Grid solution;
    get(index, solution);
    if (!client_.found(index, solution)) return start(index);
    lanes_[index].any_solution = true;
    lanes_[index].guesses_left += kGuessesEarned;
    backtrack(index);
  }

  // The lane tries the cell's lowest digit; the grid without that candidate waits on the stack.
  void guess(int index) {
    Lane& lane = lanes_[index];
    const auto [band, cell, digits] = choose_guess(grids_, findings_.pairs, index);
    Grid& waiting = lane.stack[lane.depth++];
    get(index, waiting);  // here, it runs while the processor waits for `digits`
    if (--lane.guesses_left < 0) return hand_over(index);

    waiting.candidates[std::countr_zero(digits)][band] ^= cell;
    waiting.singles[band] |= cell & in_lane(findings_.pairs[band], index);
    for (unsigned others = digits & (digits - 1); others; others &= others - 1) {
      in_lane(grids_.candidates[std::countr_zero(others)][band], index) ^= cell;
    }
    in_lane(grids_.singles[band], index) |= cell;
  }

  // With no solution to avoid repeating, the restart search does better without the lane's guesses.
  [[gnu::noinline]] void hand_over(int index) {
    const Lane& lane = lanes_[index];
    restart_search(
        lane.any_solution ? std::span<const Grid>(lane.stack, lane.depth)
                          : std::span<const Grid>(&lane.puzzle, 1),
        [&](const Grid& solution) { return client_.found(index, solution); }, stop_);
    start(index);
  }

  // Only if it is not inlined does GCC trust `__restrict`, and store eight words at a time.
  [[gnu::noinline]] void get(int index, Grid& __restrict grid) const {
    for (int band = 0; band < kBands; ++band) {
      for (int digit = 0; digit < kDigits; ++digit) {
        grid.candidates[digit][band] = in_lane(grids_.candidates[digit][band], index);
      }
      grid.singles[band] = in_lane(grids_.singles[band], index);
    }
  }

  void put(int index, const Grid& grid) {
    for (int band = 0; band < kBands; ++band) {
      for (int digit = 0; digit < kDigits; ++digit) {
        in_lane(grids_.candidates[digit][band], index) = grid.candidates[digit][band];
      }
      in_lane(grids_.singles[band], index) = grid.singles[band];
    }
  }

  LaneGrid grids_{};
  Findings<Abreast> findings_;
  C& client_;
  StopCheck& stop_;
  const int guess_budget_;
  unsigned busy_ = (1u << kLanes) - 1;
  std::unique_ptr<Lane[]> lanes_{new Lane[kLanes]};
};

}  // namespace gridproof::sudoku::classic
