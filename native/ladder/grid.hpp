// A board with pencil marks, kept three ways round.
//
//   marks[cell]             Digits:     the cell's candidates; a filled cell has none
//   positions[unit][digit]  Positions:  where in the unit the digit is a candidate
//   places[digit]           Cells:      where on the board it is
//
// Invariant: all three describe the same candidates. What the techniques find is true of every
// solution that the candidates include; those for uniqueness need there to be just one.
#pragma once

#include <span>

#include "ladder/deduction.hpp"
#include "ladder/geometry.hpp"

namespace gridproof::ladder::GEOMETRY {

// The part of a grid that a chain changes, and so must copy.
struct PencilMarks : Geometry {
  std::array<Marks, kCells> marks{};
  std::array<std::array<Mask, kDigits + 1>, kUnits> positions{};
  std::array<std::uint8_t, kUnits> blanks{};  // the number of empty cells

  bool has(int cell, int digit) const { return marks[cell] >> digit & 1; }

  void remove(int cell, int digit) {
    marks[cell] &= ~bit(digit);
    for (const Seat seat : seats(cell)) positions[seat.unit][digit] &= ~bit(seat.position);
  }

  std::array<Mask, kDigits> marks_in(int unit) const {
    std::array<Mask, kDigits> inside{};
    for (int position = 0; const int cell : cells_in(unit)) inside[position++] = marks[cell];
    return inside;
  }
};

// What has lost candidates since a technique last found nothing. It need look nowhere else.
struct Changes {
  Digits digits = ~Digits{0};  // for techniques that look at one digit alone
  Cells cells = ~Cells{0};
};

struct Grid : PencilMarks {
  std::array<std::uint8_t, kCells> digits{};  // 0 for an empty cell
  std::array<Cells, kDigits + 1> places{};
  Cells empty = 0;
  Cells written = 0;  // the cells whose marks a player has had to write down

  explicit Grid(std::span<const std::uint8_t> givens, Geometry geometry) : PencilMarks{geometry} {
    std::array<Cells, kDigits + 1> barred{};  // by digit
    for (int cell = 0; cell < cell_count(); ++cell) {
      digits[cell] = givens[cell];
      if (givens[cell])
        barred[givens[cell]] |= peers(cell);
      else
        empty |= just(cell);
    }
    for (const int cell : Members{empty})
      for (const Seat seat : seats(cell)) ++blanks[seat.unit];
    for (int digit = 1; digit <= digit_count(); ++digit) {
      places[digit] = empty & ~barred[digit];
      for (const int cell : Members{places[digit]}) {
        marks[cell] |= bit(digit);
        for (const auto [unit, position] : seats(cell)) positions[unit][digit] |= bit(position);
      }
    }
  }

  bool solved() const { return !empty; }

  void remove(int cell, int digit) {
    PencilMarks::remove(cell, digit);
    places[digit] &= ~just(cell);
  }

  // A removal that the digits on the board do not show.
  void strike(int cell, int digit) {
    remove(cell, digit);
    if (has_clues()) written |= just(cell);
  }

  void place(int cell, int digit) {
    digits[cell] = digit;
    empty &= ~just(cell);
    for (const Seat seat : seats(cell)) --blanks[seat.unit];
    for (const int other : Members{marks[cell]}) remove(cell, other);
    for (const int peer : Members{places[digit] & peers(cell)}) remove(peer, digit);
  }

  void apply(const Deduction& deduction) {
    for (const auto [cell, digit] : deduction.removals) strike(cell, digit);
    for (const auto [cell, digit] : deduction.placements) place(cell, digit);
  }

  // The digits that any of `cells` may take.
  Digits marks_of(const Cells& cells) const {
    Digits all = 0;
    for (const int cell : Members{cells}) all |= marks[cell];
    return all;
  }

  // The cells that have exactly `number` candidates.
  Cells cells_with(int number) const {
    Cells cells = 0;
    for (const int cell : Members{empty})
      if (count(marks[cell]) == number) cells |= just(cell);
    return cells;
  }

  // Those of `cells` that have no candidates but some of `wanted`.
  Cells within(Cells cells, Digits wanted) const {
    for (const int other : Members{all_digits() & ~wanted}) cells &= ~places[other];
    return cells;
  }

  // The candidates that are false if each `wanted` digit is in one of `cells`.
  std::vector<Candidate> seeing_all_places(const Cells& cells, Digits wanted) const {
    std::vector<Candidate> found;
    for (const int digit : Members{wanted})
      for (const int cell : Members{places[digit] & seeing(places[digit] & cells)})
        found.push_back({cell, digit});
    return found;
  }

  // Adds to a deduction the clues by which its removals see their digit's places in `cells`.
  void cite_removals(Deduction& deduction, const Cells& cells) const {
    for (const auto [cell, digit] : deduction.removals)
      cite(deduction, just(cell), places[digit] & cells);
  }

  // Those of `wanted` that are pencilled in `cells`.
  std::vector<Candidate> candidates(const Cells& cells, Digits wanted) const {
    std::vector<Candidate> found;
    for (const int cell : Members{cells})
      for (const int digit : Members{marks[cell] & wanted}) found.push_back({cell, digit});
    return found;
  }
};

}  // namespace gridproof::ladder::GEOMETRY
