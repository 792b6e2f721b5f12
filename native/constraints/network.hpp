// Propagation: filters the constraints whose cells have changed, until nothing changes.
//
// The cheapest steps come first, and run to a fixed point after each of the others: naked singles
// and tables. Then come hidden singles, and a pass over the other constraints that are pending.
// Locked candidates seldom remove anything, so they wait until nothing else does.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "constraints/compact_tables.hpp"
#include "constraints/filters.hpp"
#include "constraints/grid.hpp"
#include "constraints/houses.hpp"
#include "constraints/model.hpp"
#include "constraints/paths.hpp"

namespace gridproof::constraints {

template <Room kRoom>
class Network {
 public:
  using Masks = Grid<kRoom>;
  using Bits = CellBits<kRoom>;
  using Vector = typename Masks::Vector;

  explicit Network(const Model& model)
      : model_(model),
        houses_(model),
        filters_(model, grid_),
        tables_(model.tuples),
        paths_(model.diagrams),
        images_(model.relations.size()),
        targets_(model.arcs.size()) {
    for (std::size_t i = 0; i < images_.size(); ++i) fill(images_[i], model.relations[i]);
    for (const Arc& arc : model.arcs) ++first_targets_[arc.from];
    std::partial_sum(first_targets_.begin(), first_targets_.end(), first_targets_.begin());
    for (const auto [from, to, relation] : model.arcs) {
      targets_[--first_targets_[from]] = {to, &images_[relation]};
    }
    for (const Cage& cage : model.cages) constraints_.push_back({&cage, &cage.cells, true});
    for (const GroupedSum& sum : model.sums) constraints_.push_back({&sum, &sum.cells});
    const auto add_line = [&](const auto& line) {
      constraints_.push_back({&line, &line.cells, has_no_repeat(line.cells)});
    };
    std::ranges::for_each(model.tuples, add_line);
    std::ranges::for_each(model.diagrams, add_line);
    pending_.resize((constraints_.size() + 63) / 64);
    watchers_.resize(model.cell_count * pending_.size());
    for (std::size_t id = 0; id < constraints_.size(); ++id) {
      for (const int cell : *constraints_[id].cells) {
        watchers_[cell * pending_.size() + id / 64] |= std::uint64_t{1} << id % 64;
      }
    }
  }

  Network(const Network&) = delete;

  const Masks& grid() const { return grid_; }
  const Bits& open() const { return open_; }
  const Houses<kRoom>& houses() const { return houses_; }

  // After a conflict: the cells of the last constraint that removed anything, or null.
  const Cells* culprit() const { return culprit_; }

  // The steps of work since this was last asked, as `StopCheck` counts them.
  std::int64_t take_work() { return std::exchange(work_, 0); }

  // Starts from these candidates. False on a conflict.
  bool start(const Candidates& candidates) {
    load(candidates);
    return !model_.contradictory && propagate();
  }

  // Whether naked and hidden singles alone decide every cell, from candidates that have a solution.
  // A table is used only once one of its cells is decided; sums and automata are not used.
  bool yields_to_singles(const Candidates& candidates) {
    load(candidates);
    for (Bits before = open_; place_singles(); before = open_) {
      if (follow_arcs(before - open_)) continue;
      if (houses_.filter(grid_).outcome != Outcome::kNarrowed) break;
    }
    return open_.empty();
  }

  // Saves the state in which propagation has ended, for `pop` to go back to.
  void push() {
    saved_.push_back(grid_);
    houses_.visited.push();
    tables_.state.push();
    paths_.live_counts.push();
  }

  void pop() {
    grid_ = seen_ = saved_.back();
    open_ = undecided();
    saved_.pop_back();
    houses_.visited.pop();
    tables_.state.pop();
    paths_.live_counts.pop();
  }

  // Leaves a cell only these digits. False on a conflict.
  bool narrow(int cell, Digits digits) {
    grid_[cell] &= digits;
    return propagate();
  }

  // False on a conflict. Only after this does `houses()` describe the grid.
  bool propagate() {
    std::ranges::fill(pending_, 0);
    culprit_ = nullptr;
    if (!settle()) return false;
    while (settle_houses()) {
      Outcome outcome = filter_pending();
      if (outcome == Outcome::kSame) outcome = lock_houses();
      if (outcome != Outcome::kNarrowed) return outcome == Outcome::kSame;
    }
    return false;
  }

 private:
  struct Constraint {
    std::variant<const Cage*, const GroupedSum*, const Tuples*, const Diagram*> form;
    const Cells* cells;
    bool is_idempotent = false;  // or nearly: it need not see its own removals
  };

  // What the digits of one cell support in another, looked up nine digits at a time.
  using Image = std::array<std::array<typename Masks::Mask, 512>, (kRoom.digits + 8) / 9>;
  struct Target {
    int cell;
    const Image* image;
  };

  static void fill(Image& image, const Relation& relation) {
    for (std::size_t digit = 0; digit < relation.size(); ++digit) {
      auto& part = image[digit / 9];
      const int bit = 1 << digit % 9;
      const typename Masks::Mask supported = relation[digit];
      for (int rest = 0; rest < bit; ++rest) part[bit + rest] = part[rest] | supported;
    }
  }

  std::span<const Target> targets_of(int cell) const {
    return {targets_.data() + first_targets_[cell], targets_.data() + first_targets_[cell + 1]};
  }

  void load(const Candidates& candidates) {
    saved_.clear();
    houses_.start();
    tables_.start();
    paths_.start();
    std::ranges::fill(grid_.masks, 1);  // padding counts as placed
    seen_ = grid_;
    for (int cell = 0; cell < model_.cell_count; ++cell) {
      grid_[cell] = candidates[cell] & model_.candidates[cell];
      seen_[cell] = 0;
    }
    open_ = Bits::where([&](int v) { return where_zero(seen_.vector(v)); });
  }

  Bits undecided() const {
    return Bits::where([&](int v) { return ~where_single(grid_.vector(v)); });
  }

  // Hidden singles, to a fixed point. False on a conflict.
  bool settle_houses() {
    for (;;) {
      const auto [outcome, house] = houses_.filter(grid_);
      if (outcome == Outcome::kSame) return true;
      culprit_ = &model_.houses[house];
      if (outcome == Outcome::kConflict || !settle()) return false;
    }
  }

  // Locked candidates.
  Outcome lock_houses() {
    bool narrowed = false;
    houses_.for_each_cornered([&](const Cells& house, Digits digits) {
      const bool removes = filters_.lock(house, digits) == Outcome::kNarrowed;
      culprit_ = removes ? &house : culprit_;
      narrowed |= removes;
    });
    return narrowed && !settle() ? Outcome::kConflict : outcome(narrowed);
  }

  // One pass, in order.
  Outcome filter_pending() {
    Outcome result = Outcome::kSame;
    for (std::size_t word = 0; word < pending_.size(); ++word) {
      for (std::uint64_t ahead = ~std::uint64_t{0}; pending_[word] & ahead;) {
        const int place = std::countr_zero(pending_[word] & ahead);
        const std::uint64_t bit = std::uint64_t{1} << place;
        ahead = -bit << 1;
        pending_[word] &= ~bit;
        const auto& [form, cells, is_idempotent] = constraints_[word * 64 + place];
        const Outcome outcome = std::visit([this](auto each) { return this->filter(each); }, form);
        work_ += cells->size();
        if (outcome == Outcome::kSame) continue;
        culprit_ = cells;
        const Masks filtered = grid_;
        if (outcome == Outcome::kConflict || !settle()) return Outcome::kConflict;
        // Tuples take so long to filter that hidden singles should come between them.
        if (std::holds_alternative<const Tuples*>(form) && !settle_houses())
          return Outcome::kConflict;
        if (is_idempotent && is_as(filtered, *cells)) {
          pending_[word] &= ~bit;
        }
        result = Outcome::kNarrowed;
      }
    }
    return result;
  }

  Outcome filter(const Cage* cage) {
    return filters_.filter(*cage, houses_.confined_to(cage - model_.cages.data()));
  }

  Outcome filter(const GroupedSum* sum) { return filters_.filter(*sum); }
  Outcome filter(const Tuples* tuples) { return tables_.filter(*tuples, grid_); }
  Outcome filter(const Diagram* diagram) { return paths_.filter(*diagram, grid_, work_); }

  bool is_as(const Masks& earlier, const Cells& cells) const {
    Digits removed = 0;
    for (const int cell : cells) removed |= earlier[cell] ^ grid_[cell];
    return !removed;
  }

  // Naked singles and tables, to a fixed point. Constraints on changed cells become pending.
  bool settle() {
    while (place_singles()) {
      const Bits changed = Bits::differing(grid_, seen_);
      seen_ = grid_;
      for (std::size_t word = 0, words = pending_.size(); word < words; ++word) {
        std::uint64_t woken = 0;
        changed.for_each([&](int cell) { woken |= watchers_[cell * words + word]; });
        pending_[word] |= woken;
      }
      if (model_.arcs.empty() || !follow_arcs(changed)) return true;
    }
    return false;
  }

  // Arc consistency. True if it removed anything.
  bool follow_arcs(const Bits& changed) {
    Digits removed = 0;
    changed.for_each([&](int cell) {
      const Digits digits = grid_[cell];
      for (const auto [to, image] : targets_of(cell)) {
        Digits supported = 0;
        for (std::size_t i = 0; i < image->size(); ++i)
          supported |= (*image)[i][digits >> 9 * i & 511];
        removed |= grid_[to] & ~supported;
        grid_[to] &= supported;
      }
    });
    return removed;
  }

  // Takes each newly decided digit from its cell's peers. False if a cell is left with none.
  bool place_singles() {
    for (;;) {
      Vector empty{};
      for (int v = 0; v < Masks::kVectors; ++v) empty |= where_zero(grid_.vector(v));
      if (any(empty)) return false;
      const Bits still_open = undecided(), decided = open_ - still_open;
      if (decided.empty()) return true;
      open_ = still_open;
      Masks taken{};
      decided.for_each([&](int cell) {
        const Vector digit = Masks::broadcast(grid_[cell]);
        const Masks& peers = filters_.peers(cell);
        for (int v = 0; v < Masks::kVectors; ++v) taken.vector(v) |= digit & peers.vector(v);
      });
      for (int v = 0; v < Masks::kVectors; ++v) grid_.vector(v) &= ~taken.vector(v);
    }
  }

  const Model& model_;
  Masks grid_{};
  Masks seen_{};  // the grid when constraints were last made pending
  Bits open_{};   // the cells whose digit has yet to leave their peers
  std::vector<Masks> saved_;
  Houses<kRoom> houses_;
  Filters<kRoom> filters_;
  CompactTables<kRoom> tables_;
  Paths<kRoom> paths_;
  std::vector<Image> images_;    // of each relation
  std::vector<Target> targets_;  // of the arcs, in the order of the cells that they come from
  std::array<int, kRoom.cells + 1> first_targets_{};
  std::vector<Constraint> constraints_;
  std::vector<std::uint64_t> pending_;   // a bit for each constraint
  std::vector<std::uint64_t> watchers_;  // for each cell, such a set of bits
  const Cells* culprit_ = nullptr;
  std::int64_t work_ = 0;
};

}  // namespace gridproof::constraints
