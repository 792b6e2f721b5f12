// Counts tilings without meeting them one by one: a frontier sweeps across the board.
//
//     A A B B B C        Every cell before the first free one (*) is covered, and no option reaches
//     D A * . C C        further than `span` cells. So all that matters of a partial tiling is its
//     D . . . . .        key: [ which of the next `span` cells are covered ][ the stock ]
//     . . . . . .
//
// Partial tilings with the same key are counted together. Each cell has a tally of the keys whose
// first free cell it is; it is emptied into the later tallies, and then freed. Bit 0 of a key would
// always be clear, so it is set instead, which tells a key from an empty row.
//
// Invariant: the answer is the sum, over all tallies, of each key's count times its completions.
#pragma once

#include "common/stop_check.hpp"
#include "tiling/tally.hpp"

namespace gridproof::tiling {

// `kWindow` and `kKey` are the words of the covered cells and of the whole key, or 0 for any
// number.
template <int kWindow, int kKey>
class Sweep {
 public:
  static int window_words(const Layout& layout) { return layout.span / 64 + 1; }

  Sweep(const Layout& layout, std::size_t memory, StopCheck& stop)
      : layout_(layout),
        stock_(layout),
        window_{window_words(layout)},
        key_words_{window_ + static_cast<int>(stock_.full().size())},
        budget_(memory),
        stop_(stop),
        next_(key_words_) {
    for (int cell = 0; cell <= layout.span; ++cell) tallies_.emplace_back(key_words_, budget_);
  }

  // The number of tilings, lowest word first. Throws std::bad_alloc if the memory is too little.
  std::vector<Word> count() {
    next_[0] = 1;
    std::ranges::copy(stock_.full(), next_.begin() + window_);
    tally(0).add(next_.data(), std::array{Word{1}});
    for (int cell = 0; cell < layout_.cells; ++cell) {
      const auto keys = std::exchange(tally(cell), Keys(key_words_, budget_));
      if (!keys.size()) continue;
      prepare_moves(cell);
      keys.for_each([&](const Word* key, Count ways) { extend(cell, key, ways); });
    }
    return total(tally(layout_.cells));
  }

 private:
  using Keys = Tally<kKey>;
  using Count = typename Keys::Count;

  // An option at the present cell. Its masks are the cells that it covers, and then for each cell
  // that it could isolate, that cell and its neighbours.
  struct Move {
    Items kinds;
    std::size_t masks, masks_end;
  };

  Keys& tally(int cell) { return tallies_[cell % tallies_.size()]; }

  void prepare_moves(int first) {
    moves_.clear();
    masks_.clear();
    for (int option : layout_.opening[first]) {
      const Items cells = layout_.option_cells[option];
      const std::size_t start = masks_.size();
      add_mask(first, cells.subspan(1));
      for (int cell : at_risk(cells)) {
        add_mask(first, std::array{cell});
        add_mask(first, layout_.neighbours[cell]);
      }
      moves_.push_back({layout_.option_kinds[option], start, masks_.size()});
      stop_.tick(cells.size() * window_);
    }
  }

  // The later cells beside an option whose neighbours could all be covered once it is laid.
  std::vector<int> at_risk(Items cells) const {
    std::vector<int> found;
    const auto in_reach = [&](int cell) { return cell < cells[0] + layout_.span; };
    for (int covered : cells) {
      for (int cell : layout_.neighbours[covered]) {
        const auto& around = layout_.neighbours[cell];
        if (cell > cells[0] && in_reach(cell) && !std::ranges::binary_search(cells, cell) &&
            layout_.needs_neighbour(cell) && std::ranges::all_of(around, in_reach))
          found.push_back(cell);
      }
    }
    return found;
  }

  void add_mask(int first, Items cells) {
    masks_.resize(masks_.size() + window_);
    Word* mask = &masks_[masks_.size() - window_];
    for (int cell : cells)
      if (cell > first) mask[(cell - first) / 64] |= Word{1} << (cell - first) % 64;
  }

  void extend(int cell, const Word* key, Count ways) {
    Word* next = next_.data();
    for (const Move& move : moves_) {
      const Word* mask = &masks_[move.masks];
      if (overlap(key, mask)) continue;
      std::copy_n(key, int{key_words_}, next);
      for (int word = 0; word < window_; ++word) next[word] |= mask[word];
      if (isolates(move, next) || !stock_.take(move.kinds, next + window_)) continue;
      const int steps = slide(next);
      tally(cell + steps).add(next, ways);
    }
    stop_.tick(moves_.size() + ways.size());
  }

  bool overlap(const Word* covered, const Word* mask) const {
    Word common = 0;
    for (int word = 0; word < window_; ++word) common |= covered[word] & mask[word];
    return common;
  }

  bool isolates(const Move& move, const Word* covered) const {
    bool found = false;
    for (std::size_t at = move.masks + window_; at < move.masks_end; at += 2 * window_) {
      Word hope = 0;  // the cell is covered, or a neighbour is free
      for (int word = 0; word < window_; ++word)
        hope |=
            (covered[word] & masks_[at + word]) | (~covered[word] & masks_[at + window_ + word]);
      found |= !hope;
    }
    return found;
  }

  // Moves the window on to the first free cell, and returns how far that is.
  int slide(Word* covered) const {
    int words = 0;
    while (kWindow != 1 && !~covered[words]) ++words;
    const int bits = std::countr_one(covered[words]);
    const auto at = [&](int word) { return word < window_ ? covered[word] : 0; };
    for (int word = 0; word < window_; ++word)
      covered[word] = at(word + words) >> bits | at(word + words + 1) << 1 << (63 - bits);
    covered[0] |= 1;
    return 64 * words + bits;
  }

  std::vector<Word> total(const Keys& ends) {
    Tally<1> sum(1, budget_);
    const Word only_key = 1;
    ends.for_each([&](const Word* key, Count ways) {
      if (stock_.meets_lower_bounds(key + window_)) sum.add(&only_key, ways);
    });
    std::vector<Word> limbs;
    sum.for_each([&](const Word*, Count ways) { limbs.assign(ways.begin(), ways.end()); });
    return limbs;
  }

  const Layout& layout_;
  Stock stock_;
  Length<kWindow> window_;
  Length<kKey> key_words_;
  Budget budget_;
  StopCheck& stop_;
  std::vector<Keys> tallies_;  // a ring, by cell
  std::vector<Move> moves_;
  std::vector<Word> masks_, next_;
};

inline std::vector<Word> sweep(const Layout& layout, std::size_t memory, StopCheck& stop) {
  if (Sweep<0, 0>::window_words(layout) > 1) return Sweep<0, 0>(layout, memory, stop).count();
  if (Stock(layout).bits()) return Sweep<1, 0>(layout, memory, stop).count();
  return Sweep<1, 1>(layout, memory, stop).count();
}

}  // namespace gridproof::tiling
