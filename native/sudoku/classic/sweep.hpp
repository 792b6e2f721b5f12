// Constraint propagation (singles and locked candidates) on band bitboards, with no branches or
// tables. A sweep is one round of it over all nine digits, in either form of matrices.hpp.
//
// Invariant: a sweep removes only candidates that are in no solution, and the same in both forms.
#pragma once

#include "sudoku/classic/grid.hpp"
#include "sudoku/classic/matrices.hpp"

namespace gridproof::sudoku::classic {

template <typename Form>
using GridIn = BasicGrid<typename Form::Vector, Form::kVectors>;

// The whole of each row in which the word has nothing. Only there does the guard survive.
auto empty_rows(auto word) {
  const auto guards = (kGuards - word) & kGuards;
  return guards - (guards >> 9);
}

// A row in which the digit is some cell's only candidate keeps just the first such cell. A second
// one is thereby left empty, which shows the clash.
auto apply_naked_singles(auto word, auto singles) {
  const auto forced = word & singles;
  return (forced & (kGuards - forced)) | (word & empty_rows(forced));
}

// The candidates that are alone in their rows. An empty row spoils the next, but its grid is dead.
auto lone_in_row(auto word) {
  const auto all_but_first = word & (word - kFirstColumn);
  return word & empty_rows(all_but_first);
}

// What a sweep found of a puzzle. Each of the first three is true if any of its bits is set.
template <typename Form>
struct Findings {
  typename Form::Vector impossible;   // it has no solution
  typename Form::Vector unplaced;     // unless impossible: it is not yet solved
  typename Form::Vector new_singles;  // if neither, and there are none, it is time to guess
  typename Form::Digit pairs;         // the cells with exactly two candidates
};

template <typename Form>
[[gnu::noinline]] void sweep(GridIn<Form>& grid, Findings<Form>& findings) {
  using Vector = typename Form::Vector;
  using Digit = typename Form::Digit;
  constexpr int kVectors = Form::kVectors;

  // Forwards: each digit gives up what earlier digits took, and takes what it must. Software
  // pipelining: one digit's bands are filtered in step with the stacks of the digit before, which
  // it therefore learns of only halfway. The lines take turns between the two, since a processor
  // looks too few instructions ahead to overlap them itself. The first and last rounds are halves.
  Digit placed[kDigits];
  Digit vacant;             // the cells that no digit has taken
  Digit words, ahead = {};  // the candidates of this digit, and of the next
  for (Vector& cells : vacant) cells = ~Vector{};
  Vector cramped = {};
#pragma GCC unroll 10
  for (int digit = -1; digit < kDigits; ++digit) {
    for (int i = 0; i < kVectors; ++i) words[i] = ahead[i] & vacant[i];
    const Vector columns = Form::columns(words);
    for (int i = 0; i < kVectors; ++i) {
      const Vector word = grid.candidates[(digit + 1) % kDigits][i] & vacant[i];
      ahead[i] = apply_naked_singles(word, grid.singles[i]);
    }
    const Vector stack_minors = minors<1, kBoxStarts>(columns, Form::next_band);
    const Vector segments = Form::segments(ahead);
    const Vector room = columns & Form::keep_columns(words, stack_minors);
    const Vector band_minors = minors<3, kFirstBox>(segments, next_row);
    if (digit >= 0) {
      cramped |= (room - kBoxStarts) & ~room;  // a box with no column borrows
      for (int i = 0; i < kVectors; ++i) {
        grid.candidates[digit][i] = words[i];
        placed[digit][i] = lone_in_row(words[i]);
        vacant[i] &= ~placed[digit][i];
      }
    }
    Form::keep_segments(ahead, band_minors);
  }

  // Backwards: each digit gives up what later digits took, and cells count their candidates.
  Vector impossible = cramped & (kBoxEnds & kRow), unplaced = {}, new_singles = {};
  for (int i = 0; i < kVectors; ++i) {
    Vector later = {}, one = {}, two = {}, three = {};
    Vector filled_rows = ~Vector{};
    for (int digit = kDigits - 1; digit >= 0; --digit) {
      const Vector word = grid.candidates[digit][i] &= ~later;
      later |= placed[digit][i];
      three |= two & word;
      two |= one & word;
      one |= word;
      filled_rows &= word + kBand;
    }
    const Vector singles = one & ~two;
    impossible |= (one ^ kBand) | (~filled_rows & kGuards);
    unplaced |= later ^ kBand;
    new_singles |= singles ^ grid.singles[i];
    grid.singles[i] = singles;
    findings.pairs[i] = two & ~three;
  }
  findings.impossible = impossible;
  findings.unplaced = unplaced;
  findings.new_singles = new_singles;
}

}  // namespace gridproof::sudoku::classic
