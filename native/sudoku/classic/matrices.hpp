// A digit's places as 3x3 permutation matrices, and the filter that sweep.hpp applies to them.
//
// Within a band, a digit takes one row-and-box segment in each row and in each box: a permutation
// of a 3x3 matrix. Within a stack (three boxes, one above another) the same holds for bands and
// columns. An entry that lies on no permutation is removed, and that one filter covers hidden
// singles, pointing and claiming.
//
// A `Form` says how a digit's three bands lie in vectors, and how its matrices are packed.
#pragma once

#include "sudoku/classic/grid.hpp"

namespace gridproof::sudoku::classic {

inline constexpr Word kFirstBox = kFirstColumn * 0b111;
inline constexpr Word kBoxStarts = kFirstColumn * 0b001'001'001;
inline constexpr Word kBoxEnds = kBoxStarts << 2;

// The last bit of each segment that holds anything. Its other two bits carry into that one.
auto any_in_segment(auto word) {
  constexpr Word kFirstTwo = kBand ^ kBoxEnds;
  return (((word & kFirstTwo) + kFirstTwo) | word) & kBoxEnds;
}

// Each row takes the place of the one before it. Bits 30 and 31 must be clear, and are left dirty.
inline constexpr auto next_row = [](auto word) { return word >> kStride | word << 2 * kStride; };

// The entries whose 2x2 minor has one of its diagonals: those that a permutation could use. Each
// row of the result speaks of the row before it. The matrix's columns lie `kStep` bits apart, from
// `kFirst`, and `next` rotates its rows.
template <int kStep, Word kFirst>
auto minors(auto matrix, auto next) {
  constexpr Word kSecond = kFirst << kStep, kThird = kSecond << kStep;
  const auto right = (matrix >> kStep & (kFirst | kSecond)) | (matrix << 2 * kStep & kThird);
  const auto left = (matrix << kStep & (kSecond | kThird)) | (matrix >> 2 * kStep & kFirst);
  return (right & next(left)) | (left & next(right));
}

// A puzzle in each lane, and a vector for each band. Three matrices of a kind share one word:
//
//   segments  bit 10 * row  + 3 * box   + band     can the digit go in this segment?
//   columns   bit 10 * band + 3 * stack + column   can it go in this third of a column?
struct Abreast {
  using Vector = Lanes;
  static constexpr int kVectors = kBands;
  using Digit = Vector[kVectors];

  static constexpr auto next_band = next_row;

  static Vector segments(const Digit& words) {
    return any_in_segment(words[0]) >> 2 | any_in_segment(words[1]) >> 1 | any_in_segment(words[2]);
  }

  static void keep_segments(Digit& words, Vector minors) {
    for (int band = 0; band < kBands; ++band) {
      const Vector starts = next_row(minors) >> band & kBoxStarts;
      words[band] &= (starts << 3) - starts;
    }
  }

  static Vector columns(const Digit& words) {
    const Vector top = words[0] | words[0] >> kStride | words[0] >> 2 * kStride;
    const Vector middle = words[1] << kStride | words[1] | words[1] >> kStride;
    const Vector bottom = words[2] << 2 * kStride | words[2] << kStride | words[2];
    return (top & kRow) | (middle & kRow << kStride) | (bottom & kRow << 2 * kStride);
  }

  // Returns, in its first row, the columns that the top band may keep.
  static Vector keep_columns(Digit& words, Vector minors) {
    const Vector top = minors & kRow << kStride;
    const Vector middle = minors & kRow << 2 * kStride;
    const Vector bottom = minors & kRow;
    words[0] &= top << kStride | top | top >> kStride;
    words[1] &= middle | middle >> kStride | middle >> 2 * kStride;
    words[2] &= bottom << 2 * kStride | bottom << kStride | bottom;
    return top >> kStride;
  }
};

// One puzzle, with its bands side by side in one vector, whose fourth word repeats the first.
//
//   segments  word band, bit 10 * row + 3 * box + 2
//   columns   word band, bit 10 * row + 3 * stack + column, the same in every row
struct Alone {
  using Vector = Area;
  static constexpr int kVectors = 1;
  using Digit = Vector[kVectors];

  static constexpr auto next_band = [](Vector v) { return Vector{v[1], v[2], v[0], v[1]}; };

  static Vector segments(const Digit& words) { return any_in_segment(words[0]); }

  static void keep_segments(Digit& words, Vector minors) {
    const Vector ends = next_row(minors) & kBoxEnds;
    words[0] &= (ends << 1) - (ends >> 2);
  }

  static Vector columns(const Digit& words) {
    const Vector word = words[0];
    return word | next_row(word) | word << kStride | word >> 2 * kStride;
  }

  static Vector keep_columns(Digit& words, Vector minors) {
    words[0] &= next_band(minors);
    return next_band(minors);
  }
};

}  // namespace gridproof::sudoku::classic
