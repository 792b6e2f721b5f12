// Depth-first search with binary branching: a cell holds a digit, or else it does not.
//
// The grid is copied at each guess, so backtracking undoes nothing. The search can pause anywhere.
// Its first guesses are blind, so a long search restarts, ever more seldom. Nogoods keep it from
// finding a solution twice.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

#include "common/stop_check.hpp"
#include "constraints/branching.hpp"
#include "constraints/network.hpp"
#include "constraints/nogoods.hpp"

namespace gridproof::constraints {

template <Room kRoom>
class Search {
 public:
  explicit Search(const Model& model)
      : cell_count_(model.cell_count), network_(model), branching_(model, network_) {}

  // Starts afresh, but for what the branching has learned. It tries `preferred` digits first.
  void start(const Candidates& candidates, Candidates preferred) {
    preferred_ = std::move(preferred);
    path_.clear();
    searched_.clear();
    restart_at_ = guesses_ + kFirstRun;
    is_alive_ = network_.start(candidates);
  }

  // Ends any search that is under way.
  bool yields_to_singles(const Candidates& candidates) {
    path_.clear();
    is_alive_ = false;
    return network_.yields_to_singles(candidates);
  }

  // Goes on to the next solution. False if there is none, or once `guesses()` reaches `budget`.
  bool next(std::int64_t budget, StopCheck& stop) {
    while (!finished()) {
      stop.tick(kRoom.digits + network_.take_work());
      if (!is_alive_) {
        backtrack();
      } else if (const auto guess = branching_.choose(preferred_); !guess) {
        is_alive_ = false;
        return true;
      } else if (guesses_ < budget) {
        ++guesses_;
        path_.push_back(*guess);
        network_.push();
        narrow(guess->cell, guess->digit);
      } else {
        break;
      }
    }
    return false;
  }

  // Shares out the solutions within `candidates`, into about `wanted` parts: each is `candidates`
  // with some more cells decided. It goes breadth first, at the cell with the fewest digits.
  // This ends the search at hand.
  std::vector<Candidates> split(const Candidates& candidates, std::size_t wanted, StopCheck& stop) {
    path_.clear();
    is_alive_ = false;
    std::vector<Candidates> parts;
    std::deque<Candidates> queue{candidates};
    for (; !queue.empty() && parts.size() + queue.size() < wanted; queue.pop_front()) {
      stop.tick(cell_count_ + network_.take_work());
      if (!network_.start(queue.front())) continue;
      const int cell = tightest_cell();
      if (cell < 0) parts.push_back(queue.front());
      for (Digits rest = cell < 0 ? 0 : grid()[cell]; rest; rest &= rest - 1) {
        queue.emplace_back(queue.front())[cell] = lowest_bit(rest);
      }
    }
    parts.insert(parts.end(), queue.begin(), queue.end());
    return parts;
  }

  bool finished() const { return !is_alive_ && std::ranges::all_of(path_, &Guess::is_refuted); }
  std::int64_t guesses() const { return guesses_; }
  const Grid<kRoom>& grid() const { return network_.grid(); }

 private:
  static constexpr std::int64_t kFirstRun = 500;  // guesses; each run is four times the last

  // Of the open cells, the first with the fewest candidates; or -1.
  int tightest_cell() const {
    int best = -1;
    network_.open().for_each([&](int cell) {
      if (best < 0 || std::popcount(grid()[cell]) < std::popcount(grid()[best])) best = cell;
    });
    return best;
  }

  void backtrack() {
    while (path_.back().is_refuted) path_.pop_back();
    Guess& last = path_.back();
    last.is_refuted = true;
    network_.pop();
    if (guesses_ < restart_at_) {
      narrow(last.cell, ~last.digit);
    } else {
      restart();
    }
  }

  void restart() {
    for (const Guess& guess : path_) {
      if (!guess.is_refuted) network_.pop();
    }
    searched_.push_back(std::exchange(path_, {}));
    restart_at_ = guesses_ + (kFirstRun << 2 * searched_.size());
    branching_.restart();
    is_alive_ = network_.propagate() && obey_nogoods();
  }

  // False on a conflict.
  bool obey_nogoods() {
    while (const auto guess = ruled_out(searched_, grid())) {
      if (!network_.narrow(guess->cell, ~guess->digit)) return false;
    }
    return true;
  }

  void narrow(int cell, Digits digits) {
    const auto open = network_.open();
    is_alive_ = network_.narrow(cell, digits) && obey_nogoods();
    if (!is_alive_) branching_.blame(cell, open);
  }

  int cell_count_;
  Network<kRoom> network_;
  Branching<kRoom> branching_;
  Candidates preferred_;
  Path path_;
  std::vector<Path> searched_;  // the path at each restart
  bool is_alive_ = false;       // whether the grid at hand is still to be searched
  std::int64_t guesses_ = 0, restart_at_ = 0;
};

}  // namespace gridproof::constraints
