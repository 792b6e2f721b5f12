// The candidates of every cell, and the vectors that work on many masks at once.
//
//   | cell 0 | cell 1 | cell 2 |  ...  | last cell | padding |
//     a lane each, which holds a mask: bit d - 1 for digit d
//
// Lanes never affect each other, so no result depends on the width of a vector.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

#if defined(__SSE2__)
#include <immintrin.h>
#endif

#include "constraints/constraints.hpp"

namespace gridproof::constraints {

#if defined(__AVX2__)
inline constexpr int kVectorBytes = 32;
#else
inline constexpr int kVectorBytes = 16;
#endif

using Vector16 = std::uint16_t __attribute__((vector_size(kVectorBytes)));
using Vector32 = std::uint32_t __attribute__((vector_size(kVectorBytes)));

// All ones in the lanes that are zero.
template <typename Vector>
Vector where_zero(Vector vector) {
  return Vector(vector == 0);
}

// All ones in the lanes that have at most one bit.
template <typename Vector>
Vector where_single(Vector vector) {
  return where_zero(vector & (vector - 1));
}

// Bit i is set if lane i, which is all ones or all zeros, is ones.
template <typename Vector>
std::uint64_t lane_bits(Vector lanes) {
#if defined(__AVX2__)
  const auto whole = __m256i(lanes);
  if constexpr (sizeof lanes[0] == 4) return _mm256_movemask_ps(__m256(whole));
  return _mm_movemask_epi8(
      _mm_packs_epi16(_mm256_castsi256_si128(whole), _mm256_extracti128_si256(whole, 1)));
#elif defined(__SSE2__)
  if constexpr (sizeof lanes[0] == 4) return _mm_movemask_ps(__m128(lanes));
  return _mm_movemask_epi8(_mm_packs_epi16(__m128i(lanes), __m128i{}));
#else
  std::uint64_t bits = 0;
  for (unsigned lane = 0; lane < sizeof lanes / sizeof lanes[0]; ++lane) {
    bits |= (lanes[lane] & 1u) << lane;
  }
  return bits;
#endif
}

// Likewise for the lanes of two vectors, end to end.
template <typename Vector>
std::uint64_t lane_bits(Vector low, Vector high) {
#if defined(__AVX2__)
  if constexpr (sizeof low[0] == 2) {
    const auto halves = _mm256_packs_epi16(__m256i(low), __m256i(high));
    return std::uint32_t(_mm256_movemask_epi8(_mm256_permute4x64_epi64(halves, 0b11'01'10'00)));
  }
#endif
  return lane_bits(low) | lane_bits(high) << sizeof low / sizeof low[0];
}

// The OR of a vector's 64-bit words.
template <typename Vector>
std::uint64_t folded(Vector vector) {
  using Words = std::uint64_t __attribute__((vector_size(kVectorBytes)));
  using Half = std::uint64_t __attribute__((vector_size(16)));
  const auto words = Words(vector);
  Half half{words[0], words[1]};
  if constexpr (kVectorBytes == 32)
    half |= Half{words[kVectorBytes / 8 - 2], words[kVectorBytes / 8 - 1]};
  return half[0] | half[1];
}

template <typename Vector>
bool any(Vector vector) {
#if defined(__AVX2__)
  return !_mm256_testz_si256(__m256i(vector), __m256i(vector));
#else
  return folded(vector) != 0;
#endif
}

// The OR of all the lanes.
template <typename Vector>
Digits union_of(Vector vector) {
  const std::uint64_t word = folded(vector);
  const auto half = std::uint32_t(word | word >> 32);
  return sizeof vector[0] == 2 ? std::uint16_t(half | half >> 16) : half;
}

enum class Outcome { kSame, kNarrowed, kConflict };  // of filtering a grid

inline Outcome outcome(bool narrowed) { return narrowed ? Outcome::kNarrowed : Outcome::kSame; }

// A mask for each cell.
template <Room kRoom>
struct alignas(32) Grid {
  using Mask = std::conditional_t<kRoom.digits <= 16, std::uint16_t, std::uint32_t>;
  using Vector = std::conditional_t<kRoom.digits <= 16, Vector16, Vector32>;
  static constexpr int kLanes = kVectorBytes / sizeof(Mask);
  static constexpr int kVectors = (kRoom.cells + 2 * kLanes - 1) / (2 * kLanes) * 2;  // in pairs
  static constexpr int kCells = kVectors * kLanes;

  static Vector broadcast(Digits digits) { return Vector{} + Mask(digits); }

  // The first masks of a list, and then zeros. It reads a whole vector: see `DigitSets`.
  static Vector load(std::span<const Digits> list) {
    typedef Digits Wide __attribute__((vector_size(kLanes * sizeof(Digits))));
    Wide wide;
    std::memcpy(&wide, list.data(), sizeof wide);
    Vector lane;
    for (int i = 0; i < kLanes; ++i) lane[i] = i;
    return __builtin_convertvector(wide, Vector) &
           Vector(lane < broadcast(std::min<std::size_t>(list.size(), kLanes)));
  }

  // Leaves a cell only these digits. True if it had others.
  bool keep(int cell, Digits digits) {
    const Digits before = masks[cell];
    masks[cell] = before & digits;
    return before & ~digits;
  }

  Mask& operator[](int cell) { return masks[cell]; }
  Digits operator[](int cell) const { return masks[cell]; }
  Vector& vector(int index) { return *reinterpret_cast<Vector*>(masks + index * kLanes); }
  Vector vector(int index) const {
    return *reinterpret_cast<const Vector*>(masks + index * kLanes);
  }

  Mask masks[kCells];
};

// Numbers that are copied at each guess, and restored on backtracking.
template <typename Number>
struct Saved {
  void clear() {
    now.clear();
    earlier.clear();
  }

  void push() { earlier.insert(earlier.end(), now.begin(), now.end()); }

  void pop() {
    std::copy(earlier.end() - now.size(), earlier.end(), now.begin());
    earlier.resize(earlier.size() - now.size());
  }

  std::vector<Number> now, earlier;
};

// A bit for each cell of a grid.
template <Room kRoom>
struct CellBits {
  static constexpr int kWords = (Grid<kRoom>::kCells + 63) / 64;

  // The cells in whose lanes `test(index of a vector)` gives ones.
  static CellBits where(auto&& test) {
    CellBits bits{};
#pragma GCC unroll 16
    for (int index = 0; index < Grid<kRoom>::kVectors; index += 2) {
      const int first = index * Grid<kRoom>::kLanes;
      bits.words[first / 64] |= lane_bits(test(index), test(index + 1)) << first % 64;
    }
    return bits;
  }

  static CellBits differing(const Grid<kRoom>& a, const Grid<kRoom>& b) {
    return where([&](int index) { return ~where_zero(a.vector(index) ^ b.vector(index)); });
  }

  CellBits operator-(CellBits other) const {
    for (int i = 0; i < kWords; ++i) other.words[i] = words[i] & ~other.words[i];
    return other;
  }

  bool operator[](int cell) const { return words[cell / 64] >> cell % 64 & 1; }

  int count() const {
    int cells = 0;
    for (const std::uint64_t word : words) cells += std::popcount(word);
    return cells;
  }

  bool empty() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words) all |= word;
    return all == 0;
  }

  void for_each(auto&& visit) const {
    for (int i = 0; i < kWords; ++i) {
      for (auto rest = words[i]; rest; rest &= rest - 1) visit(i * 64 + std::countr_zero(rest));
    }
  }

  std::array<std::uint64_t, kWords> words;
};

}  // namespace gridproof::constraints
