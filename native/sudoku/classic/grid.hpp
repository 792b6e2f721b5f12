// A 9x9 Sudoku as candidate bits.
//
// A word holds one band, three rows of nine cells, each row followed by a guard bit:
//
//   bit  29   28 ... 20   19   18 ... 10    9    8 ... 0
//         0     row 2      0     row 1      0     row 0
//
// The guards are zero in every stored word. They stop carries and borrows at the end of a row, so
// that one addition or subtraction asks a question of all three rows.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "sudoku/classic/simd.hpp"

namespace gridproof::sudoku::classic {

inline constexpr int kCells = 81;
inline constexpr int kDigits = 9;
inline constexpr int kBands = 3;
inline constexpr int kBandCells = 27;
inline constexpr int kStride = 10;  // bits from one row to the next

inline constexpr Word kRow = 0x1FF;
inline constexpr Word kFirstColumn = 1 | 1 << kStride | 1 << 2 * kStride;
inline constexpr Word kGuards = kFirstColumn << 9;
inline constexpr Word kBand = kFirstColumn * kRow;

// A set of cells: a word for each band, and a spare one.
using Area = Word __attribute__((vector_size(16)));

inline bool is_empty(Area area) {
  const auto halves = load<std::array<std::uint64_t, 2>>(&area);
  return (halves[0] | halves[1]) == 0;
}

// `W` is a Word for one band, Lanes for that band of a puzzle in each lane, or an Area for all.
template <typename W, int kParts = kBands>
struct BasicGrid {
  W candidates[kDigits][kParts];  // where each digit, counted from 0, can still go
  W singles[kParts];              // cells that are known to have at most one candidate
};

using Grid = BasicGrid<Word>;
using LaneGrid = BasicGrid<Lanes>;

constexpr int box_of(int cell) { return cell / kBandCells * 3 + cell % 9 / 3; }

constexpr bool are_peers(int a, int b) {
  return a != b && (a / 9 == b / 9 || a % 9 == b % 9 || box_of(a) == box_of(b));
}

// A cell's band, and its bit in that band's words.
constexpr int band_of(int cell) { return cell / kBandCells; }
constexpr int shift_of(int cell) { return cell % kBandCells / 9 * kStride + cell % 9; }
constexpr Word bit_of(int cell) { return Word{1} << shift_of(cell); }

// Between 27 consecutive bits and a word. Adding the higher rows to themselves moves them up a bit.
constexpr Word insert_guards(Word packed) {
  packed &= (1 << kBandCells) - 1;
  packed += packed & ~kRow;
  return packed + (packed & ~Word{0} << (kStride + 9));
}

constexpr Word remove_guards(Word word) {
  return (word & kRow) | (word >> 1 & kRow << 9) | (word >> 2 & kRow << 18);
}

// From 81 digits with 0 for a blank. The first sweep clears the givens' peers.
inline void read_grid(const std::uint8_t* cells, Grid& grid) {
  for (int band = 0; band < kBands; ++band) {
    const int early = band == kBands - 1 ? 32 - kBandCells : 0;  // never read past the board
    const auto cells_holding = [&](int value) {
      return insert_guards(equal_bytes(cells + band * kBandCells - early, value) >> early);
    };
    const Word blanks = cells_holding(0);
    for (int digit = 0; digit < kDigits; ++digit) {
      grid.candidates[digit][band] = blanks | cells_holding(digit + 1);
    }
    grid.singles[band] = kBand & ~blanks;
  }
}

// Entry b has bit i of b in its byte i.
inline constexpr auto kBitsAsBytes = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (int bits = 0; bits < 256; ++bits) {
    for (int i = 0; i < 8; ++i) table[bits][i] = bits >> i & 1;
  }
  return table;
}();

// Writes a solved grid as 81 digits: first as their four binary places, then eight cells at a time.
inline void write_solution(const Grid& grid, std::uint8_t* cells) {
  for (int band = 0; band < kBands; ++band) {
    Word places[4] = {};
    for (int value = 1; value <= kDigits; ++value) {
      for (int place = 0; place < 4; ++place) {
        if (value >> place & 1) places[place] |= grid.candidates[value - 1][band];
      }
    }
    for (Word& place : places) place = remove_guards(place);
    for (const int first : {0, 8, 16, kBandCells - 8}) {
      std::uint64_t eight = 0;
      for (int place = 0; place < 4; ++place) {
        eight |= load<std::uint64_t>(&kBitsAsBytes[places[place] >> first & 0xFF]) << place;
      }
      std::memcpy(cells + band * kBandCells + first, &eight, sizeof eight);
    }
  }
}

}  // namespace gridproof::sudoku::classic
