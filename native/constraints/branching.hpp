// Where to guess: dom/wdeg, the choice with the fewest options for the conflicts that it has
// caused.
//
// A choice is a cell among its digits, or a digit between its two places in a house. A conflict is
// credited to the guessed cell, to the cells that the guess forced, and to those of the constraint
// that failed. As in VSIDS, later conflicts count for more. So do those that come while more cells
// are open, since each of them cuts off more of the tree.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "constraints/network.hpp"
#include "constraints/nogoods.hpp"

namespace gridproof::constraints {

template <Room kRoom>
class Branching {
 public:
  using Bits = CellBits<kRoom>;

  // At first, a cell weighs more for each short constraint that it is in.
  Branching(const Model& model, const Network<kRoom>& network)
      : network_(network), weights_(model.cell_count, 1), totals_(model.cell_count) {
    const auto credit_cells = [&](const auto& constraints) {
      for (const auto& each : constraints) {
        for (const int cell : each.cells) weights_[cell] += kFirstCredit / each.cells.size();
      }
    };
    credit_cells(model.cages);
    credit_cells(model.sums);
    credit_cells(model.tuples);
    credit_cells(model.diagrams);
    for (int count = 1; count <= kRoom.digits; ++count) reciprocals_[count] = 1.0 / count;
    const double growth = 1 + kSteepness / model.cell_count;
    for (int open = 1; open <= model.cell_count; ++open) worths_[open] = worths_[open - 1] * growth;
  }

  // Nothing, if every cell is decided. Of a cell's digits, the `preferred` ones come first.
  std::optional<Guess> choose(const Candidates& preferred) const {
    const auto& grid = network_.grid();
    int best = -1;
    double best_score = -1;
    network_.open().for_each([&](int cell) {
      const double score = weights_[cell] * reciprocals_[std::popcount(grid[cell])];
      if (score > best_score) best = cell, best_score = score;
    });
    if (best < 0) return std::nullopt;
    Guess guess{
        best, lowest_bit(grid[best] & preferred[best] ? grid[best] & preferred[best] : grid[best])};

    // Two places score as a cell of their mean weight with two digits. The heavier is tried first.
    network_.open().for_each([&](int cell) {
      if (weights_[cell] / 2 <= best_score) return;
      network_.houses().for_each_rival(grid, cell, [&](int rival, Digits digits) {
        const double score = (weights_[cell] + weights_[rival]) / 4;
        if (score <= best_score || weights_[rival] > weights_[cell]) return;
        best_score = score;
        guess = {cell, lowest_bit(digits)};
      });
    });
    return guess;
  }

  // Narrowing this cell, while these were open, led to a conflict.
  void blame(int guessed, const Bits& open) {
    const double worth = worths_[open.count()];
    if (!unit_) unit_ = worth;  // the first conflict counts for 1
    const double credit = worth / unit_;
    weights_[guessed] += credit;
    (open - network_.open()).for_each([&](int cell) { weights_[cell] += credit; });
    if (const Cells* culprit = network_.culprit()) {
      int count = 0;
      for (const int cell : *culprit) count += open[cell];
      const double part = kCulpritCredit * credit / std::max(count, 1);
      for (const int cell : *culprit) weights_[cell] += open[cell] ? part : 0;
    }
    unit_ *= kDecay;
    if (++conflicts_ % kPeriod == 0) take_stock();
  }

  // The weights suit the corner of the tree at hand. For the root, their mean so far is better.
  void restart() {
    if (conflicts_ < kPeriod) return;
    for (std::size_t cell = 0; cell < weights_.size(); ++cell) {
      weights_[cell] = totals_[cell] / (conflicts_ / kPeriod);
    }
  }

 private:
  static constexpr double kFirstCredit = 10, kCulpritCredit = 3, kDecay = 0.985;
  static constexpr double kSteepness = 18;  // a 9×9 conflict is worth 18/81 more for each open cell
  static constexpr int kPeriod = 64;

  // Rescales the weights, before they can overflow, and adds them to the totals.
  void take_stock() {
    for (std::size_t cell = 0; cell < weights_.size(); ++cell) {
      weights_[cell] = std::max(weights_[cell] * unit_, 1e-100);
      totals_[cell] += weights_[cell];
    }
    unit_ = 1;
  }

  const Network<kRoom>& network_;
  std::vector<double> weights_, totals_;
  std::int64_t conflicts_ = 0;
  double reciprocals_[kRoom.digits + 1]{};
  double worths_[kRoom.cells + 1]{1};  // of a conflict, by the number of open cells
  double unit_ = 0;                    // the worth that earns a credit of 1
};

}  // namespace gridproof::constraints
