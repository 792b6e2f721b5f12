// Depth-first search, with propagation after every guess. Branching is dom/wdeg.
#pragma once

#include <cstdint>
#include <vector>

#include "common/stop_check.hpp"
#include "variants/network.hpp"

namespace gridproof::variants {

template <int kSize>
class Search {
 public:
  using Masks = Grid<kSize>;
  using Bits = CellBits<kSize>;

  explicit Search(const Model& model) : model_(model), network_(model), weights_(model.area(), 1) {}

  void start(const std::vector<Digits>& candidates) {
    branches_.clear();
    alive_ = network_.start(candidates);
  }

  // Goes on to the next solution. False if there is none, or once `guesses()` reaches `budget`.
  bool next(std::int64_t budget, StopCheck& stop) {
    while (!finished()) {
      stop.tick(model_.area());
      if (!alive_) {
        const Branch branch = branches_.back();
        branches_.pop_back();
        network_.restore(branch.grid);
        narrow(branch.cell, ~branch.digit);
        continue;
      }
      const int cell = choose();
      if (cell < 0) {
        alive_ = false;
        return true;
      }
      if (guesses_ >= budget) break;
      ++guesses_;
      const Digits digit = lowest(grid()[cell]);
      branches_.push_back({grid(), cell, digit});
      narrow(cell, digit);
    }
    return false;
  }

  bool finished() const { return !alive_ && branches_.empty(); }
  std::int64_t guesses() const { return guesses_; }
  const Masks& grid() const { return network_.grid(); }

 private:
  struct Branch {
    Masks grid;
    int cell;
    Digits digit;
  };

  void narrow(int cell, Digits digits) {
    const Bits before = network_.placed();
    alive_ = network_.narrow(cell, digits);
    if (alive_) return;
    weights_[cell] += 1;
    (network_.placed() - before).for_each([&](int forced) { weights_[forced] += 1; });
  }

  int choose() const {
    int best = -1;
    double best_score = 0;
    for (int cell = 0; cell < model_.area(); ++cell) {
      const int count = std::popcount(grid()[cell]);
      if (count < 2) continue;
      const double score = weights_[cell] / count;
      if (score > best_score) best = cell, best_score = score;
    }
    return best;
  }

  const Model& model_;
  Network<kSize> network_;
  std::vector<double> weights_;
  std::vector<Branch> branches_;
  bool alive_ = false;
  std::int64_t guesses_ = 0;
};

}  // namespace gridproof::variants
