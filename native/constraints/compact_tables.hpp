// Compact-Table (Demeulenaere and others): a bit for each tuple that is still possible.
//
// A digit that has left a cell clears the tuples that have it there, and a cell keeps the digits
// that are in some tuple. The word in which one was last found, its residue, is tried first.
// A table's non-zero words go on a trail when it is first filtered after a guess.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "constraints/diagram.hpp"
#include "constraints/grid.hpp"

namespace gridproof::constraints {

template <Room kRoom>
class CompactTables {
 public:
  explicit CompactTables(const std::vector<Tuples>& tables) : tables_(tables) {}

  // A table's state is the masks that its bits allow for, the count of its non-zero words, and the
  // depth at which they were last saved. After all those comes the length of the trail.
  void start() {
    state.clear();
    trailed_ = 0;
    firsts_.clear();
    live_.clear();
    words_.clear();
    residues_.clear();
    for (const Tuples& table : tables_) {
      live_.emplace_back(table.words, ~std::uint64_t{0}).back() >>= 64 * table.words - table.count;
      firsts_.push_back(state.now.size());
      state.now.resize(state.now.size() + table.cells.size(), up_to(table.digit_count));
      state.now.push_back(table.words);
      state.now.push_back(0);
      auto& words = words_.emplace_back(table.words);
      std::iota(words.begin(), words.end(), 0);
      residues_.emplace_back(table.cells.size() * table.digit_count);
    }
    if (!tables_.empty()) state.now.push_back(0);
  }

  Outcome filter(const Tuples& table, Grid<kRoom>& grid) {
    const int id = &table - tables_.data(), length = table.cells.size();
    const int digit_count = table.digit_count, width = table.words;
    std::uint64_t *const live = live_[id].data(), *const masks = &state.now[firsts_[id]];
    int* const words = words_[id].data();
    const std::span<int> non_zero(words, masks[length]);
    if (!state.earlier.empty() && can_wait(table, masks, grid)) return Outcome::kSame;
    undo();
    if (const auto depth = state.earlier.size(); std::exchange(masks[length + 1], depth) != depth) {
      save(live, non_zero);
    }
    const auto having = [bits = table.bits.get(), digit_count, width](int place, Digits digits) {
      return bits + (place * digit_count + std::countr_zero(digits)) * width;
    };
    for (int place = 0; place < length; ++place) {
      const Digits kept = grid[table.cells[place]], gone = masks[place] & ~kept;
      if (gone && is_single(kept)) {
        intersect(live, having(place, kept), width, non_zero, 0);
      } else {
        for (Digits rest = gone; rest; rest &= rest - 1) {
          intersect(live, having(place, rest), width, non_zero, ~std::uint64_t{0});
        }
      }
      masks[place] = kept;
    }
    int count = 0;
    for (int& word : non_zero) {
      const bool lives = live[word];
      std::swap(word, words[count]);
      count += lives;
    }
    if (count == 0) return Outcome::kConflict;
    masks[length] = count;

    bool narrowed = false;
    for (int place = 0; place < length; ++place) {
      if (is_single(masks[place])) continue;
      int* const residues = &residues_[id][place * digit_count];
      Digits doubtful = 0;
      for (int bit = 0; bit < digit_count; ++bit) {
        doubtful |= Digits{!(live[residues[bit]] & having(place, Digits{1} << bit)[residues[bit]])}
                    << bit;
      }
      for (doubtful &= masks[place]; doubtful; doubtful &= doubtful - 1) {
        const std::uint64_t* const tuples = having(place, doubtful);
        const int* found =
            std::find_if(words, words + count, [&](int word) { return live[word] & tuples[word]; });
        if (found == words + count) {
          masks[place] ^= lowest_bit(doubtful);
        } else {
          residues[std::countr_zero(doubtful)] = *found;
        }
      }
      narrowed |= grid.keep(table.cells[place], masks[place]);
    }
    return outcome(narrowed);
  }

  Saved<std::uint64_t> state;

 private:
  struct Change {
    std::uint64_t *word, before;
  };

  // Under a guess, the loss of a candidate or two seldom repays a filter, unless it decides a cell.
  static bool can_wait(const Tuples& table, const std::uint64_t* masks, const Grid<kRoom>& grid) {
    int losses = 0;
    for (const int cell : table.cells) {
      const Digits gone = *masks++ & ~grid[cell];
      if (gone && is_single(grid[cell])) return false;
      losses += std::popcount(gone);
    }
    return losses <= 2;
  }

  void save(std::uint64_t* live, std::span<const int> non_zero) {
    std::uint64_t& length = state.now.back();
    if (trail_.size() < length + non_zero.size()) trail_.resize(length + non_zero.size());
    Change* change = &trail_[std::exchange(length, length + non_zero.size())];
    for (const int word : non_zero) *change++ = {live + word, live[word]};
    trailed_ = length;
  }

  // Catches up with any backtracking since the last filter.
  void undo() {
    const std::size_t length = state.now.back();
    for (std::size_t i = std::exchange(trailed_, length); i-- > length;) {
      *trail_[i].word = trail_[i].before;
    }
  }

  static void intersect(std::uint64_t* __restrict live, const std::uint64_t* tuples, int width,
                        std::span<const int> non_zero, std::uint64_t flip) {
    if (4 * std::ssize(non_zero) < width) {
      for (const int word : non_zero) live[word] &= tuples[word] ^ flip;
    } else {
      for (int word = 0; word < width; ++word) live[word] &= tuples[word] ^ flip;
    }
  }

  const std::vector<Tuples>& tables_;
  std::vector<std::vector<std::uint64_t>> live_;
  std::vector<Change> trail_;
  std::size_t trailed_ = 0;              // how many of its changes are in force
  std::vector<int> firsts_;              // where each table's state begins
  std::vector<std::vector<int>> words_;  // a sparse set for each table: non-zero words come first
  std::vector<std::vector<int>> residues_;
};

}  // namespace gridproof::constraints
