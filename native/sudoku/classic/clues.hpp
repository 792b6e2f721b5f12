// A full grid from which generate.hpp is taking clues away, in the band words of grid.hpp.
#pragma once

#include <array>

#include "sudoku/classic/fill.hpp"
#include "sudoku/classic/grid.hpp"

namespace gridproof::sudoku::classic {

struct Surroundings {
  Area self, row, column, box;
};

inline const auto kSurroundings = [] {
  std::array<Surroundings, kCells> table{};
  for (int cell = 0; cell < kCells; ++cell) {
    for (int other = 0; other < kCells; ++other) {
      Area there = {};
      there[band_of(other)] = bit_of(other);
      if (other == cell) table[cell].self = there;
      if (other == cell) continue;
      if (other / 9 == cell / 9) table[cell].row |= there;
      if (other % 9 == cell % 9) table[cell].column |= there;
      if (box_of(other) == box_of(cell)) table[cell].box |= there;
    }
  }
  return table;
}();

class Clues {
 public:
  void reset(const Solution& solution) {
    solution_ = solution;
    blanks_ = Area{};
    for (int digit = 0; digit < kDigits; ++digit) given_[digit] = Area{};
    for (int cell = 0; cell < kCells; ++cell) {
      given_[solution[cell]] |= kSurroundings[cell].self;
      places_[solution[cell]][cell / 9] = cell;
    }
    for (int digit = 0; digit < kDigits; ++digit) barred_[digit] = ~given_[digit];
  }

  const Solution& solution() const { return solution_; }
  bool has(int cell) const { return !(blanks_[band_of(cell)] & bit_of(cell)); }

  // Takes a clue away, or puts it back.
  void toggle(int cell) {
    const int digit = solution_[cell];
    blanks_ ^= kSurroundings[cell].self;
    given_[digit] ^= kSurroundings[cell].self;
    Area barred = {};
    for (const int place : places_[digit]) {
      const Surroundings& around = kSurroundings[place];
      barred |= (around.row | around.column | around.box) & -Word{has(place)};
    }
    barred_[digit] = barred;
  }

  // Do the clues put this blank's digit back at a glance, as a naked or a hidden single?
  bool is_single(int cell) const {
    const Surroundings& around = kSurroundings[cell];
    const Area room = blanks_ & ~barred_[solution_[cell]];
    Area open_to_others = {};
    for (int digit = 0; digit < kDigits; ++digit) {
      open_to_others |= ~barred_[digit] & -Word{digit != solution_[cell]};
    }
    return is_empty(open_to_others & around.self) || is_empty(room & around.row) ||
           is_empty(room & around.column) || is_empty(room & around.box);
  }

  // The grid whose solutions agree with the clues, but not with the full grid in this blank.
  void pose_rival(int cell, Grid& grid) const {
    for (int digit = 0; digit < kDigits; ++digit) {
      const Area candidates = given_[digit] | (blanks_ & ~barred_[digit]);
      for (int band = 0; band < kBands; ++band) grid.candidates[digit][band] = candidates[band];
    }
    grid.candidates[solution_[cell]][band_of(cell)] ^= bit_of(cell);
    for (int band = 0; band < kBands; ++band) grid.singles[band] = kBand ^ blanks_[band];
  }

 private:
  Solution solution_;
  std::uint8_t places_[kDigits][9];  // each digit's cell in each row
  Area blanks_;
  Area given_[kDigits];
  Area barred_[kDigits];  // the peers of each digit's clues
};

}  // namespace gridproof::sudoku::classic
