// A filter for each form of constraint: it removes candidates that the constraint rules out.
//
// A filter may miss some while its cells are open, but it never accepts a full assignment that
// breaks its constraint. It may leave a cell without candidates, for the network to notice.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "variants/grid.hpp"
#include "variants/model.hpp"

namespace gridproof::variants {

inline constexpr double HOLES = 3;
inline constexpr double ROUNDS = 2;
inline constexpr double LOCKED = 0;
inline constexpr double SPAN = 64;
inline constexpr double GREQ = 1;
inline constexpr double CREQ = 1;

enum class Outcome { kSame, kNarrowed, kConflict };

template <int kSize>
class Filters {
 public:
  using Masks = Grid<kSize>;
  using Mask = Masks::Mask;
  using Vector = Masks::Vector;

  Filters(const Model& model, const std::vector<Masks>& peers, Masks& grid)
      : size_(model.size), all_digits_(model.all_digits()), peers_(peers), grid_(grid) {
    for (const Diagram& diagram : model.diagrams) {
      marks_.resize(std::max<std::size_t>(marks_.size(), diagram.nodes));
    }
    for (const GroupedSum& sum : model.sums) {
      ranges_.resize(std::max(ranges_.size(), sum.groups.size()));
      for (const auto& group : sum.groups) {
        for (std::size_t count = 2; count <= group.cells.size(); ++count) {
          if (!combinations_[count]) combinations_[count] = Combinations::of(size_, count);
        }
      }
    }
  }

  // Hidden singles.
  Outcome filter(const Cells& house) {
    Digits once = 0, twice = 0, placed = 0;
    for (const int cell : house) {
      const Digits digits = grid_[cell];
      twice |= once & digits;
      once |= digits;
      placed |= is_single(digits) ? digits : 0;
    }
    if (once != all_digits_) return Outcome::kConflict;
    const Digits hidden = once & ~twice & ~placed;
    if (!hidden) return outcome(LOCKED && lock(house, all_digits_ & ~placed));
    for (const int cell : house) {
      if (const Digits digits = grid_[cell] & hidden) grid_[cell] = lowest(digits);
    }
    return Outcome::kNarrowed;
  }

  Outcome filter(const Cage& cage) { return fit(cage.cells, cage.sets, CREQ); }

  // Bounds consistency, where a group's bounds allow for its digits being different.
  Outcome filter(const GroupedSum& sum) {
    std::int64_t above_least = sum.total, below_most = -sum.total;
    int open_cells = 0, open_groups = 0;
    for (std::size_t i = 0; i < sum.groups.size(); ++i) {
      const auto& [cells, weight] = sum.groups[i];
      const Range range = ranges_[i] = range_of(cells);
      if (range.least > range.most) return Outcome::kConflict;
      above_least -= std::int64_t{weight} * (weight > 0 ? range.least : range.most);
      below_most += std::int64_t{weight} * (weight > 0 ? range.most : range.least);
      open_cells += range.open;
      open_groups += range.open > 0;
    }
    if (above_least < 0 || below_most < 0) return Outcome::kConflict;

    Outcome result = Outcome::kSame;
    if (open_groups > 1 && open_cells <= HOLES) {
      result = filter_exactly(sum);
      if (result != Outcome::kSame || open_groups == open_cells) return result;
    }
    for (std::size_t i = 0; i < sum.groups.size(); ++i) {
      const auto& [cells, weight] = sum.groups[i];
      const Range range = ranges_[i];
      std::int64_t rise = weight > 0 ? above_least : below_most;
      std::int64_t fall = weight > 0 ? below_most : above_least;
      if (const int step = std::abs(weight); step > 1) rise /= step, fall /= step;
      if (std::min(rise, fall) >= std::min(range.most - range.least, size_ - 1)) continue;
      const int least = std::max<std::int64_t>(range.least, range.most - fall);
      const int most = std::min<std::int64_t>(range.most, range.least + rise);
      if (least > most) return Outcome::kConflict;
      result = std::max(result, confine(cells, least, most));
    }
    return result;
  }

  // Keeps the digits on the paths that are left.
  Outcome filter(const Diagram& diagram) {
    constexpr std::uint8_t kReached = 1, kOnPath = 3;
    std::uint8_t* const marks = marks_.data();
    std::fill_n(marks, diagram.nodes, 0);
    marks[0] = kReached;
    for (std::size_t i = 0; i < diagram.cells.size(); ++i) {
      const Digits digits = grid_[diagram.cells[i]];
      for (const auto edge : diagram.layers[i])
        marks[edge.to] |= marks[edge.from] & ((edge.digits & digits) != 0);
    }
    if (!marks[diagram.nodes - 1]) return Outcome::kConflict;
    marks[diagram.nodes - 1] = kOnPath;
    bool narrowed = false;
    for (std::size_t i = diagram.cells.size(); i-- > 0;) {
      const Digits digits = grid_[diagram.cells[i]];
      Digits kept = 0;
      for (const auto edge : diagram.layers[i]) {
        const Digits used = edge.digits & digits & -Digits(marks[edge.from] & marks[edge.to] >> 1);
        marks[edge.from] |= used ? kOnPath : 0;
        kept |= used;
      }
      narrowed |= keep(diagram.cells[i], kept);
    }
    return outcome(narrowed);
  }

 private:
  struct Range {
    int least, most;  // of a group's sum
    int open;         // its cells with several candidates
  };

  static Outcome outcome(bool narrowed) { return narrowed ? Outcome::kNarrowed : Outcome::kSame; }

  bool keep(int cell, Digits digits) {
    const Digits before = grid_[cell];
    grid_[cell] = before & digits;
    return before & ~digits;
  }

  // Each cell takes its least digit or, if that is taken, the next that any of them has. Likewise
  // from the top.
  Range range_of(const Cells& cells) const {
    if (cells.size() == 1) {
      const Digits digits = grid_[cells[0]];
      return {least_digit(digits), greatest_digit(digits), !is_single(digits)};
    }
    Digits low = 0;
    for (const int cell : cells) low |= grid_[cell];
    Digits high = low;
    Range range{};
    for (const int cell : cells) {
      const Digits digits = grid_[cell];
      const Digits from_least = low & -lowest(digits);
      const Digits to_greatest = high & ((Digits{1} << greatest_digit(digits)) - 1);
      if (!from_least || !to_greatest) return {1, 0, 0};
      range.least += least_digit(from_least);
      range.most += greatest_digit(to_greatest);
      range.open += !is_single(digits);
      low ^= lowest(from_least);
      high ^= std::bit_floor(to_greatest);
    }
    return range;
  }

  // Holds the sum of different digits between two bounds.
  Outcome confine(const Cells& cells, int least, int most) {
    int open[kSize + 1], count = 0;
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
      if (least == most || sets.size() <= SPAN) return fit(open_cells, sets, GREQ);
    }
    for (const int cell : open_cells) {
      least -= greatest_digit(grid_[cell]);
      most -= least_digit(grid_[cell]);
    }
    bool narrowed = false;
    for (const int cell : open_cells) {
      const int from = std::clamp(least + greatest_digit(grid_[cell]), 1, size_ + 1);
      const int to = std::clamp(most + least_digit(grid_[cell]), 0, size_);
      narrowed |= keep(cell, ((Digits{1} << to) - 1) & -(Digits{1} << (from - 1)));
    }
    return outcome(narrowed);
  }

  // Domain consistency by dynamic programming (Trick's knapsack filter), for a few open cells. Bit
  // s of a word stands for a partial sum that is s above its least value.
  Outcome filter_exactly(const GroupedSum& sum) {
    struct Term {
      int cell, weight, base;
      std::uint64_t before;
    } terms[12];
    int count = 0;
    std::int64_t target = sum.total;
    for (const auto& [cells, weight] : sum.groups) {
      for (const int cell : cells) {
        const Digits digits = grid_[cell];
        const int base = weight > 0 ? least_digit(digits) : greatest_digit(digits);
        target -= std::int64_t{weight} * base;
        terms[count] = {cell, weight, base, 0};
        count += !is_single(digits);
      }
    }
    if (target >= 64) return Outcome::kSame;
    const auto for_each_step = [&](const Term& term, auto&& visit) {
      for (Digits rest = grid_[term.cell]; rest; rest &= rest - 1) {
        const int step = term.weight * (least_digit(rest) - term.base);
        if (step < 64) visit(step, lowest(rest));
      }
    };
    std::uint64_t reached = 1;
    for (Term& term : std::span(terms, count)) {
      term.before = std::exchange(reached, 0);
      for_each_step(term, [&](int step, Digits) { reached |= term.before << step; });
    }
    std::uint64_t needed = reached & std::uint64_t{1} << target;
    if (!needed) return Outcome::kConflict;
    bool narrowed = false;
    while (count-- > 0) {
      const std::uint64_t after = std::exchange(needed, 0);
      Digits kept = 0;
      for_each_step(terms[count], [&](int step, Digits digit) {
        const std::uint64_t sources = after >> step & terms[count].before;
        needed |= sources;
        kept |= sources ? digit : 0;
      });
      narrowed |= keep(terms[count].cell, kept);
    }
    return outcome(narrowed);
  }

  // Constructive disjunction over sets of digits. Each lane supposes that the cells hold one of the
  // sets, and plays naked and hidden singles within it. A cell keeps what some living lane leaves.
  Outcome fit(std::span<const int> cells, std::span<const Digits> sets, bool required) {
    const int count = cells.size();
    Vector kept[kSize], options[kSize], lacking{}, living{};
    std::fill_n(kept, count, Vector{});
    for (std::size_t first = 0; first < sets.size(); first += Masks::kLanes) {
      const Vector set = Masks::load(sets.subspan(first));
      for (int i = 0; i < count; ++i) options[i] = set & Masks::broadcast(grid_[cells[i]]);
      Vector alive;
      for (int round = 0;; ++round) {
        Vector once{}, twice{}, placed{}, empty{};
        for (int i = 0; i < count; ++i) {
          const Vector digits = options[i];
          twice |= once & digits;
          once |= digits;
          placed |= digits & where_zero(digits & (digits - 1));
          empty |= where_zero(digits);
        }
        alive = where_zero(once ^ set) & ~empty;
        if (round == ROUNDS) break;
        for (int i = 0; i < count; ++i) {
          const Vector digits = options[i], hidden = digits & ~twice;
          const Vector unplaced = digits & (~placed | where_zero(digits & (digits - 1)));
          options[i] = (hidden & -hidden) | (unplaced & where_zero(hidden));
        }
      }
      for (int i = 0; i < count; ++i) kept[i] |= options[i] & alive;
      lacking |= ~set & alive;
      living |= alive;
    }
    if (!any(living)) return Outcome::kConflict;
    bool narrowed = false;
    Digits placed = 0;
    for (int i = 0; i < count; ++i) {
      const Digits digits = union_of(kept[i]);
      narrowed |= keep(cells[i], digits);
      placed |= is_single(digits) ? digits : 0;
    }
    const Digits needed = all_digits_ & ~union_of(lacking) & ~placed;
    return outcome((required && needed && lock(cells, needed)) || narrowed);
  }

  // Locked candidates: a digit that these cells need leaves every cell that sees all its places.
  bool lock(std::span<const int> cells, Digits needed) {
    Masks spared;
    for (int v = 0; v < Masks::kVectors; ++v) spared.vector(v) = Masks::broadcast(~needed);
    for (const int cell : cells) {
      const Vector digits = Masks::broadcast(grid_[cell]);
      for (int v = 0; v < Masks::kVectors; ++v)
        spared.vector(v) |= digits & ~peers_[cell].vector(v);
    }
    Vector removed{};
    for (int v = 0; v < Masks::kVectors; ++v) {
      removed |= grid_.vector(v) & ~spared.vector(v);
      grid_.vector(v) &= spared.vector(v);
    }
    return any(removed);
  }

  int size_;
  Digits all_digits_;
  const std::vector<Masks>& peers_;
  Masks& grid_;
  std::array<const Combinations*, kSize + 1> combinations_{};
  std::vector<Range> ranges_;
  std::vector<std::uint8_t> marks_;
};

}  // namespace gridproof::variants
