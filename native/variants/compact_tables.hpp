// Compact-Table (Demeulenaere and others): a bit for each tuple that is still possible.
//
// A digit that has left a cell clears the tuples that have it there, and a cell keeps the digits
// that are in some tuple. The word in which one was last found, its residue, is tried first.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "variants/diagram.hpp"
#include "variants/grid.hpp"

namespace gridproof::variants {

template <int kSize>
class CompactTables {
 public:
  explicit CompactTables(const std::vector<Tuples>& tables) : tables_(tables) {}

  // A table's state is its bits, the masks that they allow for, and the count of non-zero words.
  void start() {
    state.clear();
    firsts_.clear();
    words_.clear();
    residues_.clear();
    for (const Tuples& table : tables_) {
      firsts_.push_back(state.now.size());
      state.now.resize(state.now.size() + table.words, ~std::uint64_t{0});
      state.now.back() >>= 64 * table.words - table.count;
      state.now.resize(state.now.size() + table.cells.size(), (1 << table.size) - 1);
      state.now.push_back(table.words);
      auto& words = words_.emplace_back(table.words);
      std::iota(words.begin(), words.end(), 0);
      residues_.emplace_back(table.cells.size() * table.size);
    }
  }

  Outcome filter(const Tuples& table, Grid<kSize>& grid) {
    const int id = &table - tables_.data(), length = table.cells.size();
    std::uint64_t *const live = &state.now[firsts_[id]], *const masks = live + table.words;
    int* const words = words_[id].data();
    int count = masks[length];
    for (int place = 0; place < length; ++place) {
      const Digits kept = grid[table.cells[place]], gone = masks[place] & ~kept;
      if (!gone) continue;
      if (is_single(kept)) {
        const std::uint64_t* const having = table.having(place, kept);
        for (const int word : std::span(words, count)) live[word] &= having[word];
      } else {
        for (Digits rest = gone; rest; rest &= rest - 1) {
          const std::uint64_t* const having = table.having(place, lowest(rest));
          for (const int word : std::span(words, count)) live[word] &= ~having[word];
        }
      }
      masks[place] = kept;
    }
    int alive = 0;
    for (int& word : std::span(words, count)) {
      const bool lives = live[word];
      std::swap(word, words[alive]);
      alive += lives;
    }
    if (alive == 0) return Outcome::kConflict;
    masks[length] = count = alive;

    bool narrowed = false;
    for (int place = 0; place < length; ++place) {
      if (is_single(masks[place])) continue;
      for (Digits rest = masks[place]; rest; rest &= rest - 1) {
        const std::uint64_t* const having = table.having(place, lowest(rest));
        const auto supports = [&](int word) { return live[word] & having[word]; };
        int& residue = residues_[id][place * table.size + std::countr_zero(rest)];
        if (supports(residue)) continue;
        if (const int* word = std::find_if(words, words + count, supports); word != words + count) {
          residue = *word;
        } else {
          masks[place] ^= lowest(rest);
        }
      }
      narrowed |= grid.keep(table.cells[place], masks[place]);
    }
    return outcome(narrowed);
  }

  Saved<std::uint64_t> state;

 private:
  const std::vector<Tuples>& tables_;
  std::vector<int> firsts_;              // where each table's state begins
  std::vector<std::vector<int>> words_;  // a sparse set for each table: non-zero words come first
  std::vector<std::vector<int>> residues_;
};

}  // namespace gridproof::variants
