// Sets of small numbers, as arrays of 64-bit words: number n is bit n % 64 of word n / 64.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace gridproof::cover {

using Word = std::uint64_t;
constexpr int kWordBits = 64;

constexpr int words_for(int bits) { return (bits + kWordBits - 1) / kWordBits; }
constexpr Word bit_of(unsigned number) { return Word{1} << number % kWordBits; }

inline bool contains(const Word* set, unsigned number) {
  return set[number / kWordBits] & bit_of(number);
}
inline void insert(Word* set, unsigned number) { set[number / kWordBits] |= bit_of(number); }
inline void erase(Word* set, unsigned number) { set[number / kWordBits] &= ~bit_of(number); }

// Adds the numbers below `count`.
inline void insert_first(Word* set, int count) {
  for (; count >= kWordBits; count -= kWordBits) *set++ = ~Word{0};
  if (count > 0) *set |= bit_of(count) - 1;
}

inline int popcount(Word word) {
#if defined(__x86_64__) && !defined(__POPCNT__)  // where std::popcount would be a library call
  constexpr Word kEverySecond = ~Word{0} / 3, kPairs = ~Word{0} / 5, kNibbles = ~Word{0} / 17;
  constexpr Word kEachByte = ~Word{0} / 255;
  word -= word >> 1 & kEverySecond;
  word = (word & kPairs) + (word >> 2 & kPairs);
  return static_cast<int>(((word + (word >> 4)) & kNibbles) * kEachByte >> 56);
#else
  return std::popcount(word);
#endif
}

// The least member of a set that is not empty.
inline int lowest(const Word* set) {
  int w = 0;
  while (set[w] == 0) ++w;
  return w * kWordBits + std::countr_zero(set[w]);
}

// Run-length encoding: a word that is empty or full is followed by the length of its run.
inline void append_runs(std::span<const Word> set, std::vector<Word>& code) {
  for (auto next = set.begin(); next != set.end();) {
    const auto first = next++;
    code.push_back(*first);
    if (*first != 0 && *first != ~Word{0}) continue;
    next = std::find_if(next, set.end(), [&](Word word) { return word != *first; });
    code.push_back(next - first);
  }
}

template <typename Visit>
[[gnu::always_inline]] inline void for_each_member(std::span<const Word> set, Visit&& visit) {
  for (int w = 0; w < std::ssize(set); ++w) {
    for (Word rest = set[w]; rest; rest &= rest - 1) visit(w * kWordBits + std::countr_zero(rest));
  }
}

}  // namespace gridproof::cover
