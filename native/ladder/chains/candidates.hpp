// A set of candidates: bit kDigits * cell + digit - 1 of some words.
#pragma once

#include <vector>

#include "ladder/chains/links.hpp"

namespace gridproof::ladder::GEOMETRY {

// A claim stands for its candidate here, whether it holds or not.
class Candidates {
 public:
  Candidates() {
    each_block([&](int block) { blocks_[block] = Block{}; });
  }

  explicit Candidates(Claim only) : Candidates() { add(only); }

  explicit Candidates(const PencilMarks& grid) : Candidates() {
    for (int cell = 0; cell < grid.cell_count(); ++cell) {
      const std::uint64_t marks = grid.marks[cell] >> 1;
      const int word = cell * kDigits / 64, shift = cell * kDigits % 64;
      words()[word] |= marks << shift;
      if (shift > 64 - kDigits) words()[word + 1] |= marks >> (64 - shift);
    }
  }

  void add(Claim claim) { words()[word_of(claim)] |= bit_of(claim); }
  void remove(Claim claim) { words()[word_of(claim)] &= ~bit_of(claim); }
  bool has(Claim claim) const { return words()[word_of(claim)] & bit_of(claim); }

  bool empty() const {
    Block all{};
    each_block([&](int block) { all |= blocks_[block]; });
    std::uint64_t any = 0;
#pragma GCC unroll 4
    for (int word = 0; word < kBlockWords; ++word) any |= all[word];
    return !any;
  }
  bool meets(const Candidates& other) const { return !(*this & other).empty(); }

  Candidates& operator|=(const Candidates& other) {
    each_block([&](int block) { blocks_[block] |= other.blocks_[block]; });
    return *this;
  }
  Candidates operator&(const Candidates& other) const {
    Candidates both;
    each_block([&](int block) { both.blocks_[block] = blocks_[block] & other.blocks_[block]; });
    return both;
  }
  Candidates operator-(const Candidates& other) const {
    Candidates rest;
    each_block([&](int block) { rest.blocks_[block] = blocks_[block] & ~other.blocks_[block]; });
    return rest;
  }

  // Calls `visit` with the claim that each candidate holds, in reading order.
  template <typename Visit>
  void each(Visit&& visit) const {
    for (int first = 0; first < kWords; first += 64) {
      std::uint64_t used = 0;  // most words are empty, and a branch for each is hard to predict
      for (int word = std::min(first + 64, kWords); word-- > first;)
        used = 2 * used + (words()[word] != 0);
      for (const int word : Members{used})
        for (const int number : Members{words()[first + word]}) {
          const unsigned candidate = 64 * (first + word) + number;
          visit(Claim(candidate / kDigits, candidate % kDigits + 1, true));
        }
    }
  }

 private:
#ifdef __AVX2__
  static constexpr int kBlockWords = 4;
#else
  static constexpr int kBlockWords = 2;
#endif
  static constexpr int kWords = (kCandidates + 63) / 64, kBlocks = kWords / kBlockWords;
  static_assert(kWords % kBlockWords == 0);

  // A vector register. With no more than the heap's own alignment, it is quick to allocate.
  typedef std::uint64_t Block __attribute__((vector_size(8 * kBlockWords), aligned(16)));

  [[gnu::always_inline]] static void each_block(auto&& visit) {
#pragma GCC unroll 3
    for (int block = 0; block < kBlocks; ++block) visit(block);
  }

  static constexpr unsigned word_of(Claim claim) { return unsigned(candidate_of(claim)) / 64; }
  static constexpr std::uint64_t bit_of(Claim claim) {
    return std::uint64_t{1} << unsigned(candidate_of(claim)) % 64;
  }

  std::uint64_t* words() { return reinterpret_cast<std::uint64_t*>(blocks_); }
  const std::uint64_t* words() const { return reinterpret_cast<const std::uint64_t*>(blocks_); }

  Block blocks_[kBlocks];
};

// The candidates that one rules out by a weak link; unless `in_cells`, only those of its digit.
inline Candidates rivals_on(const PencilMarks& grid, Claim claim, bool in_cells) {
  Candidates all;
  follow(grid, {claim.cell, claim.digit, true}, {in_cells, false}, [&](const Inference& denial) {
    all.add(denial.claim);
    return false;
  });
  return all;
}

#ifdef ANY_PUZZLE
inline Candidates rivals(const PencilMarks& grid, Claim claim, bool in_cells = true) {
  return rivals_on(grid, claim, in_cells);
}
#else
inline const auto kRivals = [] {
  const Grid blank(std::array<std::uint8_t, kCells>{}, {});
  std::vector<std::array<Candidates, 2>> all;
  all.reserve(kCandidates);
  Candidates(blank).each([&](Claim claim) {
    all.push_back({rivals_on(blank, claim, false), rivals_on(blank, claim, true)});
  });
  return all;
}();

// Classic Sudoku looks up those of a blank board, which include the grid's.
inline const Candidates& rivals(const PencilMarks&, Claim claim, bool in_cells = true) {
  return kRivals[candidate_of(claim)][in_cells];
}
#endif

}  // namespace gridproof::ladder::GEOMETRY
