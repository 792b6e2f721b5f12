// Sets of small numbers, as bits: of an integer, or of a `CellSet` for the cells 0 to 639.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <concepts>
#include <cstdint>
#include <type_traits>

namespace gridproof {

using Bits128 = __uint128_t;

constexpr std::uint64_t bit(int number) { return std::uint64_t{1} << number; }

template <std::integral Set>
constexpr int count(Set set) {
  return std::popcount(std::make_unsigned_t<Set>(set));
}
constexpr int count(Bits128 set) {
  return count(std::uint64_t(set)) + count(std::uint64_t(set >> 64));
}

template <std::integral Set>
constexpr int lowest(Set set) {
  return std::countr_zero(std::make_unsigned_t<decltype(+set)>(set));
}
constexpr int lowest(Bits128 set) {
  const std::uint64_t low = set, high = set >> 64;
  return low ? lowest(low) : 64 + lowest(high);
}

template <std::integral Set>
constexpr int highest(Set set) {
  return std::bit_width(std::make_unsigned_t<Set>(set)) - 1;
}
constexpr int highest(Bits128 set) {
  const std::uint64_t low = set, high = set >> 64;
  return high ? 64 + highest(high) : highest(low);
}

constexpr auto without_lowest(auto set) { return set & (set - 1); }

class CellSet {
 public:
  static constexpr int kWords = 10, kRoom = 64 * kWords;

  constexpr CellSet(Bits128 first = 0) : words_{std::uint64_t(first), std::uint64_t(first >> 64)} {}

  static constexpr CellSet of(const auto& cells) {
    CellSet set;
    for (const int cell : cells) set.add(cell);
    return set;
  }

  static constexpr CellSet before(int cell) {
    CellSet set;
    for (int index = 0; index < cell / 64; ++index) set.words_[index] = ~std::uint64_t{0};
    set.words_[cell / 64] = bit(cell % 64) - 1;
    return set;
  }

  constexpr void add(int cell) { words_[cell / 64] |= bit(cell % 64); }
  constexpr void remove(int cell) { words_[cell / 64] &= ~bit(cell % 64); }
  constexpr bool has(int cell) const { return words_[cell / 64] & bit(cell % 64); }
  constexpr std::uint64_t word(int index) const { return words_[index]; }

  constexpr explicit operator bool() const {
    std::uint64_t any = 0;
    for (const std::uint64_t each : words_) any |= each;
    return any;
  }

  constexpr CellSet& operator&=(const CellSet& other) {
    for (int index = 0; index < kWords; ++index) words_[index] &= other.words_[index];
    return *this;
  }
  constexpr CellSet& operator|=(const CellSet& other) {
    for (int index = 0; index < kWords; ++index) words_[index] |= other.words_[index];
    return *this;
  }
  constexpr CellSet& operator^=(const CellSet& other) {
    for (int index = 0; index < kWords; ++index) words_[index] ^= other.words_[index];
    return *this;
  }
  constexpr CellSet operator&(CellSet other) const { return other &= *this; }
  constexpr CellSet operator|(CellSet other) const { return other |= *this; }
  constexpr CellSet operator^(CellSet other) const { return other ^= *this; }
  constexpr CellSet operator~() const {
    CellSet rest;
    for (int index = 0; index < kWords; ++index) rest.words_[index] = ~words_[index];
    return rest;
  }

  // Sets are ordered as the numbers that their bits spell.
  constexpr bool operator==(const CellSet&) const = default;
  constexpr std::strong_ordering operator<=>(const CellSet& other) const {
    int index = kWords - 1;
    while (index && words_[index] == other.words_[index]) --index;
    return words_[index] <=> other.words_[index];
  }

 private:
  std::array<std::uint64_t, kWords> words_;
};

constexpr int count(const CellSet& set) {
  int total = 0;
  for (int index = 0; index < CellSet::kWords; ++index) total += count(set.word(index));
  return total;
}

constexpr int lowest(const CellSet& set) {
  int index = 0;
  while (index + 1 < CellSet::kWords && !set.word(index)) ++index;
  return 64 * index + lowest(set.word(index));
}

// Adds a number to a set of either kind. An integer needs no branch for the condition.
constexpr void include(std::uint64_t& set, int number, bool condition = true) {
  set |= std::uint64_t{condition} << number;
}
constexpr void include(CellSet& set, int number, bool condition = true) {
  if (condition) set.add(number);
}

constexpr CellSet without_lowest(CellSet set) {
  if (set) set.remove(lowest(set));
  return set;
}

// The numbers in a set, rising: `for (int digit : Members{marks})`.
template <typename Set>
struct Members {
  Set set;
  constexpr Members begin() const { return *this; }
  constexpr Members end() const { return {0}; }
  constexpr int operator*() const { return lowest(set); }
  constexpr void operator++() { set &= set - 1; }
  constexpr bool operator==(const Members&) const = default;
};
template <typename Set>
Members(Set) -> Members<Set>;
Members(std::uint16_t) -> Members<unsigned>;

template <>
struct Members<CellSet> {
  struct Cursor {
    const CellSet& set;
    int index = -1;
    std::uint64_t rest = 0;  // of the word `index`

    constexpr int operator*() const { return 64 * index + lowest(rest); }
    constexpr Cursor& operator++() {
      rest &= rest - 1;
      while (!rest && ++index < CellSet::kWords) rest = set.word(index);
      return *this;
    }
    constexpr bool operator==(std::nullptr_t) const { return !rest; }
  };

  CellSet set;
  constexpr Cursor begin() const { return ++Cursor{set}; }
  constexpr std::nullptr_t end() const { return nullptr; }
};

}  // namespace gridproof
