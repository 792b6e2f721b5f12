// Filters for cages, sums and locked candidates: each removes digits that its constraint rules out.
//
// A filter may miss some while its cells are open, but it never accepts a full assignment that
// breaks its constraint. It may leave a cell without candidates, for the network to notice.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "constraints/grid.hpp"
#include "constraints/model.hpp"

namespace gridproof::constraints {

template <Room kRoom>
class Filters {
 public:
  using Masks = Grid<kRoom>;
  using Mask = typename Masks::Mask;
  using Vector = typename Masks::Vector;

  Filters(const Model& model, Masks& grid)
      : digit_count_(model.digit_count),
        all_digits_(model.all_digits()),
        grid_(grid),
        peers_(model.cell_count) {
    for (int cell = 0; cell < model.cell_count; ++cell) {
      for (const int other : Members{model.peers[cell]}) peers_[cell][other] = -1;
    }
    for (const GroupedSum& sum : model.sums) {
      ranges_.resize(std::max(ranges_.size(), sum.groups.size()));
      for (const auto& group : sum.groups) {
        for (std::size_t count = 2; count <= group.cells.size(); ++count) {
          if (!combinations_[count]) combinations_[count] = Combinations::of(digit_count_, count);
        }
      }
    }
  }

  // All ones in the cells that must differ from this one.
  const Masks& peers(int cell) const { return peers_[cell]; }

  // Its cells must hold the `required` digits.
  Outcome filter(const Cage& cage, Digits required) {
    return fit(cage.cells, cage.sets.all(), required);
  }

  // Bounds consistency, where a group's bounds allow for its digits being different.
  Outcome filter(const GroupedSum& sum) {
    std::int64_t above_least = sum.total, below_most = -sum.total;
    for (std::size_t i = 0; i < sum.groups.size(); ++i) {
      const auto& [cells, weight] = sum.groups[i];
      const Range range = ranges_[i] = range_of(cells, grid_);
      if (range.least > range.most) return Outcome::kConflict;
      above_least -= std::int64_t{weight} * (weight > 0 ? range.least : range.most);
      below_most += std::int64_t{weight} * (weight > 0 ? range.most : range.least);
    }
    if (above_least < 0 || below_most < 0) return Outcome::kConflict;

    Outcome result = Outcome::kSame;
    for (std::size_t i = 0; i < sum.groups.size(); ++i) {
      const auto& [cells, weight] = sum.groups[i];
      const Range range = ranges_[i];
      std::int64_t rise = weight > 0 ? above_least : below_most;
      std::int64_t fall = weight > 0 ? below_most : above_least;
      if (const int step = std::abs(weight); step > 1) rise /= step, fall /= step;
      if (std::min(rise, fall) >= std::min(range.most - range.least, digit_count_ - 1)) continue;
      const int least = std::max<std::int64_t>(range.least, range.most - fall);
      const int most = std::min<std::int64_t>(range.most, range.least + rise);
      if (least > most) return Outcome::kConflict;
      result = std::max(result, confine(cells, least, most));
    }
    return result;
  }

  // Locked candidates: a digit that these cells need leaves every cell that sees all its places.
  Outcome lock(std::span<const int> cells, Digits needed) {
    if (!needed) return Outcome::kSame;
    Masks spared;
    for (int v = 0; v < Masks::kVectors; ++v) spared.vector(v) = Masks::broadcast(~needed);
    for (const int cell : cells) {
      // With few cells, this branch would cost more than it saves.
      if (kRoom.cells > 128 && !(grid_[cell] & needed)) continue;
      const Vector digits = Masks::broadcast(grid_[cell]);
      for (int v = 0; v < Masks::kVectors; ++v) {
        spared.vector(v) |= digits & ~peers_[cell].vector(v);
      }
    }
    Vector removed{};
    for (int v = 0; v < Masks::kVectors; ++v) {
      removed |= grid_.vector(v) & ~spared.vector(v);
      grid_.vector(v) &= spared.vector(v);
    }
    return outcome(any(removed));
  }

 private:
  static constexpr std::size_t kFewSets = 32;  // among more, a group nearly always fits

  // Holds the sum of different digits between two bounds.
  Outcome confine(const Cells& cells, int least, int most) {
    int open[kRoom.digits + 1], count = 0;
    for (const int cell : cells) {
      const Digits digits = grid_[cell];
      const int placed = is_single(digits) ? greatest_digit(digits) : 0;
      least -= placed;
      most -= placed;
      open[count] = cell;
      count += !placed;
    }
    const std::span<const int> open_cells(open, count);
    if (count > 1 && combinations_[count]) {
      const auto sets = combinations_[count]->summing_to(least, most);
      if (least == most || sets.size() <= kFewSets) return fit(open_cells, sets);
    }
    for (const int cell : open_cells) {
      least -= greatest_digit(grid_[cell]);
      most -= least_digit(grid_[cell]);
    }
    bool narrowed = false;
    for (const int cell : open_cells) {
      const int from = std::clamp(least + greatest_digit(grid_[cell]), 1, digit_count_ + 1);
      const int to = std::clamp(most + least_digit(grid_[cell]), 0, digit_count_);
      narrowed |= grid_.keep(cell, up_to(to) & ~up_to(from - 1));
    }
    return outcome(narrowed);
  }

  // Constructive disjunction over sets of digits. Each lane supposes that the cells hold one of the
  // sets, and plays naked and hidden singles within it. A cell keeps what some living lane leaves.
  Outcome fit(std::span<const int> cells, std::span<const Digits> sets, Digits required = 0) {
    const int count = cells.size();
    Vector kept[kRoom.digits], options[kRoom.digits], lacking{}, living{};
    for (std::size_t first = 0; first < sets.size(); first += Masks::kLanes) {
      const Vector set = Masks::load(sets.subspan(first));
      Vector once{}, twice{}, placed{};
      for (int i = 0; i < count; ++i) {
        const Vector digits = options[i] = set & Masks::broadcast(grid_[cells[i]]);
        twice |= once & digits;
        once |= digits;
        placed |= digits & where_single(digits);
      }
      Vector covered{}, empty{};
      for (int i = 0; i < count; ++i) {
        const Vector hidden = options[i] & ~twice;
        const Vector unplaced = options[i] & (~placed | where_single(options[i]));
        options[i] = (hidden & -hidden) | (unplaced & where_zero(hidden));
        covered |= options[i];
        empty |= where_zero(options[i]);
      }
      const Vector alive = where_zero(covered ^ (set | Masks::broadcast(required))) & ~empty;
      for (int i = 0; i < count; ++i) kept[i] = (options[i] & alive) | (first ? kept[i] : Vector{});
      lacking |= ~set & alive;
      living |= alive;
    }
    if (!any(living)) return Outcome::kConflict;
    bool narrowed = false;
    Digits placed = 0;
    for (int i = 0; i < count; ++i) {
      const Digits digits = union_of(kept[i]);
      narrowed |= grid_.keep(cells[i], digits);
      placed |= is_single(digits) ? digits : 0;
    }
    return std::max(outcome(narrowed), lock(cells, all_digits_ & ~union_of(lacking) & ~placed));
  }

  int digit_count_;
  Digits all_digits_;
  Masks& grid_;
  std::vector<Masks> peers_;
  std::array<const Combinations*, kRoom.digits + 1> combinations_{};  // by the number of digits
  std::vector<Range> ranges_;                                         // of the sum at hand
};

}  // namespace gridproof::constraints
