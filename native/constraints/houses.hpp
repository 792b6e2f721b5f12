// Hidden singles, in all houses at once. A house is a set of cells that holds every digit once.
//
// The grid is mirrored with a lane for each house, and a vector for each position within it:
//
//   lane         0          1          2
//   house      {a, b, c}  {d, e, f}  {a, d, g}
//   position 0   a          d          a
//   position 1   b          e          d
//   position 2   c          f          g
//
// Adding up the vectors, bit by bit, counts the places of every digit in every house.
#pragma once

#include <array>
#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "constraints/grid.hpp"
#include "constraints/model.hpp"

namespace gridproof::constraints {

template <Room kRoom>
class Houses {
 public:
  using Masks = Grid<kRoom>;
  using Mask = typename Masks::Mask;
  using Vector = typename Masks::Vector;
  static constexpr int kLanes = Masks::kLanes;

  struct Finding {
    Outcome outcome;
    int house;  // that lacks a digit; or else the last in which a hidden single was placed
  };

  // For a block of houses, the digits that have two places, and those that have two or three.
  struct Places {
    Vector two, few;
  };

  explicit Houses(const Model& model)
      : digit_count_(model.digit_count),
        houses_(model.houses),
        blocks_((houses_.size() + kLanes - 1) / kLanes) {
    // Lanes and positions that stand for no cell hold a placed digit of their own.
    for (Block& block : blocks_) {
      for (int position = 0; position < height(); ++position) {
        block.positions[position] = Masks::broadcast(Digits{1} << position);
      }
    }
    const Copy none{&unused_, -1, 0};
    int counts[Masks::kCells]{};
    for (int house = 0; house < std::ssize(houses_); ++house) {
      for (int position = 0; position < model.digit_count; ++position) {
        const int cell = houses_[house][position], index = counts[cell]++;
        if (index / 3 == std::ssize(copies_)) copies_.emplace_back().fill({none, none, none});
        auto* lanes = reinterpret_cast<Mask*>(&blocks_[house / kLanes].positions[position]);
        copies_[index / 3][cell][index % 3] = {lanes + house % kLanes, house, position};
      }
    }
    cage_positions_.resize(model.cages.size() * blocks_.size());
    for (std::size_t cage = 0; cage < model.cages.size(); ++cage) {
      for (const int cell : model.cages[cage].cells) {
        for_each_copy(cell, [&](int house, int position) {
          Vector& inside = cage_positions_[cage * blocks_.size() + house / kLanes];
          inside[house % kLanes] |= Digits{1} << position;
        });
      }
    }
  }

  Houses(const Houses&) = delete;

  void start() {
    visited.clear();
    visited.now.resize(blocks_.size());
  }

  Finding filter(Masks& grid) {
    const auto changed = CellBits<kRoom>::differing(grid, mirrored_);
    for (const auto& copies : copies_) {
      changed.for_each([&](int cell) {
        const Mask digits = grid[cell];
        for (const Copy& copy : copies[cell]) *copy.mask = digits;
      });
    }
    mirrored_ = grid;
    Finding finding{Outcome::kSame, 0};
    for (int first = 0; Block& block : blocks_) {
      Vector once{}, twice{}, thrice{}, more{},
          placed{};  // the digits with at least so many places
      for (const Vector digits : std::span(block.positions, height())) {
        more |= thrice & digits;
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
        placed |= digits & where_single(digits);
      }
      if (const auto lacking = lane_bits(~where_zero(once ^ Masks::broadcast(up_to(height()))))) {
        return {Outcome::kConflict, first + std::countr_zero(lacking)};
      }
      block.places = {twice & ~thrice, twice & ~more};
      const Vector hidden = once & ~twice & ~placed;
      for (auto lanes = lane_bits(~where_zero(hidden)); lanes; lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        const Digits singles = hidden[lane];
        for (const int cell : houses_[first + lane]) {
          const Digits digits = grid[cell] & singles;
          grid[cell] &= lowest_bit(digits) | -Digits{!digits};  // all ones, if it has none of them
        }
        finding = {Outcome::kNarrowed, first + lane};
      }
      first += kLanes;
    }
    return finding;
  }

  // What follows reads the mirror, and so goes by the last `filter`.

  // Visits each house with the digits that have newly come down to three places there, or to two.
  void for_each_cornered(auto&& visit) {
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      const Places now = blocks_[i].places, before = std::exchange(visited.now[i], now);
      const Vector cornered = (now.two & ~before.two) | (now.few & ~before.few);
      for (auto lanes = lane_bits(~where_zero(cornered)); lanes; lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        visit(houses_[i * kLanes + lane], cornered[lane]);
      }
    }
  }

  // Visits each cell that is the only other place in some house for digits of this cell.
  void for_each_rival(const Masks& grid, int cell, auto&& visit) const {
    for_each_copy(cell, [&](int house, int) {
      const Digits paired = grid[cell] & blocks_[house / kLanes].places.two[house % kLanes];
      if (!paired) return;
      for (const int other : houses_[house]) {
        if (other != cell && grid[other] & paired) visit(other, grid[other] & paired);
      }
    });
  }

  // The digits that a cage must hold, because some house has no other place for them.
  Digits confined_to(int cage) const {
    Vector confined{};
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      const Vector inside = cage_positions_[cage * blocks_.size() + i];
      if (kRoom.cells > 128 && !any(inside)) continue;
      Vector elsewhere{};
      for (int position = 0; position < height(); ++position) {
        const Vector is_outside = where_zero(inside & Masks::broadcast(Digits{1} << position));
        elsewhere |= blocks_[i].positions[position] & is_outside;
      }
      confined |= ~elsewhere;
    }
    return union_of(confined) & up_to(digit_count_);
  }

  Saved<Places> visited;  // by `for_each_cornered`

 private:
  // The positions in use. Where there is room for few, a loop over them all unrolls.
  int height() const { return kRoom.digits <= 16 ? kRoom.digits : digit_count_; }

  void for_each_copy(int cell, auto&& visit) const {
    for (const auto& copies : copies_) {
      for (const Copy& copy : copies[cell]) {
        if (copy.house >= 0) visit(copy.house, copy.position);
      }
    }
  }

  struct Block {
    Vector positions[kRoom.digits];
    Places places;
  };

  struct Copy {
    Mask* mask;
    int house, position;
  };

  int digit_count_;
  const std::vector<Cells>& houses_;
  std::vector<Block> blocks_;
  // Where each cell is mirrored. Copies come in threes, so that a loop over them unrolls.
  std::vector<std::array<std::array<Copy, 3>, Masks::kCells>> copies_;
  Mask unused_;                         // the mask of the copies that only fill up a three
  std::vector<Vector> cage_positions_;  // for each cage and house, a bit for each cell they share
  Masks mirrored_{};
};

}  // namespace gridproof::constraints
