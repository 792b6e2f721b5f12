// The four kinds of constraint that a problem is made of, as constraints/kinds.py states them.
//
// Cells are numbered from 0, and digits from 1. A mask has bit d - 1 for digit d.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "common/sets.hpp"

namespace gridproof::constraints {

// The most cells and digits that a build of the search has room for. Less room is faster.
struct Room {
  int cells, digits;
};

inline constexpr Room kMostRoom{CellSet::kRoom, 32};

using Digits = std::uint32_t;            // a mask
using Candidates = std::vector<Digits>;  // a mask for each cell
using Cells = std::vector<int>;

constexpr Digits up_to(int digit) { return (std::uint64_t{1} << digit) - 1; }
constexpr bool is_single(Digits digits) { return (digits & (digits - 1)) == 0; }
constexpr Digits lowest_bit(Digits digits) { return digits & -digits; }
constexpr int least_digit(Digits digits) { return std::countr_zero(digits) + 1; }
constexpr int greatest_digit(Digits digits) { return std::bit_width(digits); }

struct Distinct {
  Cells cells;
};

struct Sum {
  Cells cells;  // none twice
  std::vector<int> weights;
  std::int64_t total;
};

struct Table {
  int first, second;
  std::vector<Digits> supports;  // for each digit of `first`, those that `second` may hold
};

struct Automaton {
  Cells cells;
  std::vector<std::vector<int>> moves;  // by state and digit: the next state, or -1
  std::vector<int> accepting;           // it starts in state 0
};

struct Constraints {
  int cell_count, digit_count;
  std::vector<Distinct> distincts;
  std::vector<Sum> sums;
  std::vector<Table> tables;
  std::vector<Automaton> automata;
};

inline bool has_no_repeat(const Cells& cells) {
  return count(CellSet::of(cells)) == std::ssize(cells);
}

}  // namespace gridproof::constraints
