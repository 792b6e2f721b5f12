// A tiling puzzle as numbers, shared by the kernels.
//
//   items:   0 .. cells-1    the cells, in the order in which a scan meets them
//            cells ..        the kinds of piece
//   option:  its cells, ascending, then its kinds
//
// A tiling is a set of options that holds each cell once, and each kind within its bounds. An
// option is one placement, or (when symmetric tilings are counted) several, so kinds may repeat.
// The stock is how many copies of each kind are left.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace gridproof::tiling {

using Word = std::uint64_t;
using Items = std::span<const int>;

struct Bounds {
  static constexpr int kNoMost = std::numeric_limits<int>::max();
  int low, high;
};

// Lists of numbers, end to end.
class Lists {
 public:
  void push_back(Items list, int origin = 0) {
    for (int value : list) values_.push_back(value - origin);
    starts_.push_back(values_.size());
  }

  Items operator[](int list) const {
    return {values_.data() + starts_[list], values_.data() + starts_[list + 1]};
  }

  int size() const { return static_cast<int>(starts_.size()) - 1; }
  double mean_length() const { return values_.size() / std::max(1.0, 1.0 * size()); }

 private:
  std::vector<int> values_;
  std::vector<std::size_t> starts_{0};
};

struct Instance {
  int cells;
  std::vector<Bounds> bounds;
  Lists option_cells, option_kinds;
  std::vector<std::vector<int>> opening;  // for each cell, the options whose first cell it is
  std::vector<std::vector<int>> neighbours;
  int span = 1;  // the most cells of the scan that one option stretches over

  Instance(int cell_count, std::vector<Bounds> kinds)
      : cells(cell_count),
        bounds(std::move(kinds)),
        opening(cells),
        neighbours(cells),
        stands_alone_(cells) {}

  void join(int cell, int other) {
    neighbours[cell].push_back(other);
    neighbours[other].push_back(cell);
  }

  void add_option(Items items) {
    const auto kinds = std::ranges::lower_bound(items, cells);
    opening[items.front()].push_back(option_cells.size());
    option_cells.push_back({items.begin(), kinds});
    option_kinds.push_back({kinds, items.end()}, cells);
    span = std::max(span, kinds[-1] - items.front() + 1);
    if (kinds == items.begin() + 1) stands_alone_[items.front()] = true;
  }

  // Whether a cell is known to be lost once all its neighbours are covered.
  bool needs_neighbour(int cell) const { return !stands_alone_[cell] && !neighbours[cell].empty(); }

  // For each cell, the options that cover it.
  std::vector<std::vector<int>> users() const {
    std::vector<std::vector<int>> lists(cells);
    for (int option = 0; option < option_cells.size(); ++option)
      for (int cell : option_cells[option]) lists[cell].push_back(option);
    return lists;
  }

 private:
  std::vector<bool> stands_alone_;  // by cell, whether an option covers just it
};

// The copies that are left of each kind, as bit fields in a row of words. A field of up to eight
// bits lies within one byte. A kind that has no bounds has no field.
class Stock {
 public:
  struct Field {
    int word = 0, shift = 0;
    Word mask = 0;
    Word spare = 0;  // the copies that may be left at the end

    Word left(const Word* stock) const { return stock[word] >> shift & mask; }
    Word one() const { return (mask & 1) << shift; }
  };

  explicit Stock(const Instance& instance) : fields_(instance.bounds.size()) {
    for (std::size_t kind = 0; kind < fields_.size(); ++kind) {
      const auto [low, high] = instance.bounds[kind];
      if (low == 0 && high == Bounds::kNoMost) continue;
      const int width = std::bit_width(static_cast<unsigned>(high) | 1u);
      const int unit = width <= 8 ? 8 : 64;
      if (bits_ % unit + width > unit) bits_ += unit - bits_ % unit;
      fields_[kind] = {bits_ / 64, bits_ % 64, (Word{1} << width) - 1, Word(high - low)};
      full_.resize(bits_ / 64 + 1);
      full_.back() |= Word(high) << bits_ % 64;
      bits_ += width;
      bytewise_ &= width <= 8;
    }
  }

  int bits() const { return bits_; }
  bool bytewise() const { return bytewise_; }  // no field is wider than a byte
  const std::vector<Word>& full() const { return full_; }
  const Field& operator[](int kind) const { return fields_[kind]; }

  // Takes a copy of each of `kinds`. If one has run out, returns false and leaves rubbish.
  bool take(Items kinds, Word* stock) const {
    for (int kind : kinds) {
      const Field& field = fields_[kind];
      if (!field.mask) continue;
      if (!field.left(stock)) return false;
      stock[field.word] -= field.one();
    }
    return true;
  }

  bool meets_lower_bounds(const Word* stock) const {
    return std::ranges::all_of(fields_, [&](const Field& field) {
      return !field.mask || field.left(stock) <= field.spare;
    });
  }

 private:
  std::vector<Field> fields_;
  std::vector<Word> full_;
  int bits_ = 0;
  bool bytewise_ = true;
};

}  // namespace gridproof::tiling
