// The vector types, and the few operations that GCC's vector extensions cannot spell.
#pragma once

#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <immintrin.h>
#endif

namespace gridproof::sudoku::classic {

#if defined(__AVX512F__)
inline constexpr int kVectorBytes = 64;
#elif defined(__AVX2__)
inline constexpr int kVectorBytes = 32;
#else
inline constexpr int kVectorBytes = 16;
#endif

// A test build sets GRIDPROOF_LANES to run the widest logic on any processor.
#if defined(GRIDPROOF_LANES)
inline constexpr int kLanes = GRIDPROOF_LANES;
#else
inline constexpr int kLanes = kVectorBytes / 4;
#endif

using Word = std::uint32_t;
using Lanes = Word __attribute__((vector_size(4 * kLanes)));
using Bytes = std::uint8_t __attribute__((vector_size(kVectorBytes)));

// A lane of a vector in memory. For `words[lane]`, Clang would copy the whole vector, and stall.
inline Word& in_lane(Lanes& words, int lane) { return reinterpret_cast<Word*>(&words)[lane]; }
inline Word in_lane(const Lanes& words, int lane) {
  return reinterpret_cast<const Word*>(&words)[lane];
}

template <typename Vector>
Vector load(const void* source) {
  Vector vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}

// Byte i of the result is byte kIndex[i] of `a` followed by `b`.
template <std::uint8_t... kIndex>
Bytes shuffle(Bytes a, Bytes b) {
#if defined(__clang__)
  return __builtin_shufflevector(a, b, kIndex...);  // GCC has this only from version 12
#else
  return __builtin_shuffle(a, b, Bytes{kIndex...});
#endif
}

// Bit i is set if lane i is zero.
inline unsigned zero_lanes(Lanes words) {
#if defined(__AVX512F__) && !defined(GRIDPROOF_LANES)
  return _mm512_testn_epi32_mask(__m512i(words), __m512i(words));
#elif defined(__AVX2__) && !defined(GRIDPROOF_LANES)
  return _mm256_movemask_ps(__m256(words == 0));
#elif defined(__SSE2__) && !defined(GRIDPROOF_LANES)
  return _mm_movemask_ps(__m128(words == 0));
#else
  unsigned mask = 0;
  for (int lane = 0; lane < kLanes; ++lane) mask |= unsigned{words[lane] == 0} << lane;
  return mask;
#endif
}

// Bit i is set if byte i of these 32 equals `value`.
inline std::uint32_t equal_bytes(const std::uint8_t* bytes, std::uint8_t value) {
#if defined(__AVX2__)
  return _mm256_movemask_epi8(_mm256_cmpeq_epi8(load<__m256i>(bytes), _mm256_set1_epi8(value)));
#elif defined(__SSE2__)
  const auto half = [value](const std::uint8_t* start) -> std::uint32_t {
    return _mm_movemask_epi8(_mm_cmpeq_epi8(load<__m128i>(start), _mm_set1_epi8(value)));
  };
  return half(bytes) | half(bytes + 16) << 16;
#else
  std::uint32_t mask = 0;
  for (int i = 0; i < 32; ++i) mask |= std::uint32_t{bytes[i] == value} << i;
  return mask;
#endif
}

// Sixteen bytes from `source`, the next sixteen from `step` bytes further on, and so forth.
inline Bytes load_blocks(const std::uint8_t* source, [[maybe_unused]] int step) {
#if defined(__AVX2__)
  const auto two = [step](const std::uint8_t* start) {
    return _mm256_set_m128i(load<__m128i>(start + step), load<__m128i>(start));
  };
#endif
#if defined(__AVX512F__)
  const __m512i low = _mm512_castsi256_si512(two(source));
  return Bytes(_mm512_maskz_inserti64x4(0xFF, low, two(source + 2 * step), 1));
#elif defined(__AVX2__)
  return Bytes(two(source));
#else
  return load<Bytes>(source);
#endif
}

// For bytes from 0 to 9: bit v - 1 for the values 1 to 8, and zero for the other two.
inline Bytes digit_bits(Bytes values) {
#if defined(__AVX2__)
  static constexpr std::uint8_t kTable[16] = {0, 1, 2, 4, 8, 16, 32, 64, 128};
  const Bytes table = load_blocks(kTable, 0);
#endif
#if defined(__AVX512F__)
  return Bytes(_mm512_shuffle_epi8(__m512i(table), __m512i(values)));
#elif defined(__AVX2__)
  return Bytes(_mm256_shuffle_epi8(__m256i(table), __m256i(values)));
#else
  Bytes bits = {};
  for (std::uint8_t value = 1, bit = 1; value <= 8; ++value, bit += bit) {
    bits |= Bytes(values == value) & bit;
  }
  return bits;
#endif
}

}  // namespace gridproof::sudoku::classic
