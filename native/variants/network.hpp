// Propagation: runs the filters of the constraints whose cells changed, until nothing does.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <vector>

#include "variants/filters.hpp"
#include "variants/grid.hpp"
#include "variants/model.hpp"

namespace gridproof::variants {

inline constexpr double ORDER = 0;

template <int kSize>
class Network {
 public:
  using Masks = Grid<kSize>;
  using Bits = CellBits<kSize>;
  using Vector = Masks::Vector;

  explicit Network(const Model& model)
      : model_(model), peers_(model.area()), arcs_(model.area()), filters_(model, peers_, grid_) {
    for (int cell = 0; cell < model.area(); ++cell) {
      for (int other = 0; other < model.area(); ++other) {
        peers_[cell][other] = model.peers[cell][other] ? ~0 : 0;
      }
    }
    for (const Table& arc : model.arcs) arcs_[arc.first].push_back({arc.second, &image(arc)});
    scopes_ = model.houses;
    for (const Cage& cage : model.cages) scopes_.push_back(cage.cells);
    for (const GroupedSum& sum : model.sums) {
      Cells& scope = scopes_.emplace_back();
      for (const auto& group : sum.groups)
        scope.insert(scope.end(), group.cells.begin(), group.cells.end());
    }
    for (const Diagram& diagram : model.diagrams) scopes_.push_back(diagram.cells);
    pending_.resize(scopes_.size() / 64 + 1);
    watchers_.resize(model.area() * pending_.size());
    for (std::size_t id = 0; id < scopes_.size(); ++id) {
      for (const int cell : scopes_[id])
        watchers_[cell * pending_.size() + id / 64] |= std::uint64_t{1} << id % 64;
    }
  }

  const Masks& grid() const { return grid_; }
  const std::vector<Cells>& scopes() const { return scopes_; }
  const Bits& placed() const { return placed_; }
  int culprit = -1;
  std::int64_t work = 0;

  // Starts from these candidates. False on a conflict.
  bool start(const std::vector<Digits>& candidates) {
    std::ranges::fill(grid_.masks, 1);
    seen_ = grid_;
    placed_ = singles();
    for (int cell = 0; cell < model_.area(); ++cell) {
      grid_[cell] = candidates[cell] & model_.candidates[cell];
      seen_[cell] = 0;
      placed_.words[cell / 64] ^= std::uint64_t{1} << cell % 64;
    }
    return !model_.contradictory && propagate();
  }

  // Goes back to a grid on which propagation had ended.
  void restore(const Masks& grid) {
    grid_ = seen_ = grid;
    placed_ = singles();
  }

  // Leaves a cell only these digits. False on a conflict.
  bool narrow(int cell, Digits digits) {
    grid_[cell] &= digits;
    return propagate();
  }

 private:
  // What the digits of one cell support in another, looked up nine digits at a time.
  using Image = std::array<std::array<typename Masks::Mask, 512>, (kSize + 8) / 9>;
  struct Arc {
    int to;
    const Image* image;
  };

  const Image& image(const Table& arc) {
    const auto [entry, is_new] = images_.try_emplace(arc.supports);
    for (int digit = 0; is_new && digit < model_.size; ++digit) {
      auto& part = entry->second[digit / 9];
      const int bit = 1 << digit % 9;
      for (int rest = 0; rest < bit; ++rest) part[bit | rest] = part[rest] | arc.supports[digit];
    }
    return entry->second;
  }

  Bits singles() const {
    return Bits::where([&](int v) { return where_zero(grid_.vector(v) & (grid_.vector(v) - 1)); });
  }

  bool propagate() {
    std::ranges::fill(pending_, 0);
    culprit = -1;
    if (!settle()) return false;
    for (int id = -1; (id = next_pending(ORDER ? 0 : id + 1)) >= 0;) {
      pending_[id / 64] &= ~(std::uint64_t{1} << id % 64);
      ++work;
      const Outcome outcome = filter(id);
      if (outcome == Outcome::kSame) continue;
      culprit = id;
      if (outcome == Outcome::kConflict || !settle()) return false;
    }
    return true;
  }

  // Round robin: the first pending constraint from this one on, or -1.
  int next_pending(std::size_t from) const {
    std::size_t word = from / 64;
    std::uint64_t bits = pending_[word] & ~std::uint64_t{0} << from % 64;
    for (std::size_t left = pending_.size(); !bits; bits = pending_[word]) {
      if (left-- == 0) return -1;
      if (++word == pending_.size()) word = 0;
    }
    return word * 64 + std::countr_zero(bits);
  }

  Outcome filter(std::size_t id) {
    if (id < model_.houses.size()) return filters_.filter(model_.houses[id]);
    if ((id -= model_.houses.size()) < model_.cages.size())
      return filters_.filter(model_.cages[id]);
    if ((id -= model_.cages.size()) < model_.sums.size()) return filters_.filter(model_.sums[id]);
    return filters_.filter(model_.diagrams[id - model_.sums.size()]);
  }

  // Naked singles and tables, to a fixed point; marks the constraints on the cells that changed.
  bool settle() {
    for (;;) {
      if (!place_singles()) return false;
      const Bits changed =
          Bits::where([&](int v) { return Vector(grid_.vector(v) != seen_.vector(v)); });
      seen_ = grid_;
      const std::size_t words = pending_.size();
      Digits removed = 0;
      changed.for_each([&](int cell) {
        for (std::size_t i = 0; i < words; ++i) pending_[i] |= watchers_[cell * words + i];
        for (const auto [to, image] : arcs_[cell]) {
          Digits supported = 0;
          for (std::size_t i = 0; i < image->size(); ++i)
            supported |= (*image)[i][grid_[cell] >> 9 * i & 511];
          removed |= grid_[to] & ~supported;
          grid_[to] &= supported;
        }
      });
      if (!removed) return true;
    }
  }

  bool place_singles() {
    for (;;) {
      Vector empty{};
      for (int v = 0; v < Masks::kVectors; ++v) empty |= where_zero(grid_.vector(v));
      if (any(empty)) return false;
      const Bits single = singles(), fresh = single - placed_;
      if (fresh.empty()) return true;
      placed_ = single;
      Masks taken{};
      fresh.for_each([&](int cell) {
        const Vector digit = Masks::broadcast(grid_[cell]);
        for (int v = 0; v < Masks::kVectors; ++v) taken.vector(v) |= digit & peers_[cell].vector(v);
      });
      for (int v = 0; v < Masks::kVectors; ++v) grid_.vector(v) &= ~taken.vector(v);
    }
  }

  const Model& model_;
  Masks grid_;
  Masks seen_;                // the grid when constraints were last marked
  Bits placed_;               // the cells whose digit has left their peers
  std::vector<Masks> peers_;  // all ones in a cell's peers
  std::map<std::vector<Digits>, Image> images_;
  std::vector<std::vector<Arc>> arcs_;
  std::vector<Cells> scopes_;
  std::vector<std::uint64_t> pending_;   // a bit for each constraint
  std::vector<std::uint64_t> watchers_;  // for each cell, such a row of bits
  Filters<kSize> filters_;
};

}  // namespace gridproof::variants
