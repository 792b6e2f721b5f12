// Sets of different digits, and what they can add up to.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <mutex>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "constraints/constraints.hpp"

namespace gridproof::constraints {

inline int digit_sum(Digits digits) {
  int sum = 0;
  for (; digits; digits &= digits - 1) sum += least_digit(digits);
  return sum;
}

// The bounds of a sum. If there is none, `least` is the greater.
struct Range {
  int least, most;
};

// Of cells that all differ. Each takes its least digit or, if that is taken, the next that any of
// them has. Likewise from the top.
Range range_of(std::span<const int> cells, const auto& masks) {
  if (cells.size() == 1) {
    const Digits digits = masks[cells[0]];
    return {least_digit(digits), greatest_digit(digits)};
  }
  Digits low = 0;
  for (const int cell : cells) low |= masks[cell];
  Digits high = low;
  Range range{};
  for (const int cell : cells) {
    const Digits digits = masks[cell];
    const Digits from_least = low & -lowest_bit(digits);
    const Digits to_greatest = high & up_to(greatest_digit(digits));
    if (!from_least || !to_greatest) return {1, 0};
    range.least += least_digit(from_least);
    range.most += greatest_digit(to_greatest);
    low ^= lowest_bit(from_least);
    high ^= std::bit_floor(to_greatest);
  }
  return range;
}

// A list of sets of digits, with room after it, so that a whole vector can be read from any place.
class DigitSets {
 public:
  explicit DigitSets(std::span<const Digits> sets = {}) : sets_(sets.size() + kPadding) {
    std::ranges::copy(sets, sets_.begin());
  }

  std::span<const Digits> all() const { return {sets_.begin(), sets_.end() - kPadding}; }

 private:
  static constexpr int kPadding = 16;
  std::vector<Digits> sets_;
};

// The sets of `count` digits out of `digit_count`, in order of their sums.
class Combinations {
 public:
  static constexpr int kMost = 13'000;  // enough for 8 digits out of 16

  // Null if there are more than `kMost`. Each list is made once, and kept.
  static const Combinations* of(int digit_count, int count);

  std::span<const Digits> summing_to(std::int64_t least, std::int64_t most) const;

  Combinations(int digit_count, int count);

 private:
  DigitSets sets_;
  std::vector<int> starts_;  // for each sum, the first set that reaches it
};

inline const Combinations* Combinations::of(int digit_count, int count) {
  static struct {
    std::once_flag is_made;
    std::optional<Combinations> list;
  } lists[kMostRoom.digits + 1][kMostRoom.digits + 1];
  auto& entry = lists[digit_count][count];
  std::call_once(entry.is_made, [&] {
    std::int64_t ways = 1;
    for (int taken = 0; taken < count; ++taken) ways = ways * (digit_count - taken) / (taken + 1);
    if (ways <= kMost) entry.list.emplace(digit_count, count);
  });
  return entry.list ? &*entry.list : nullptr;
}

inline Combinations::Combinations(int digit_count, int count)
    : starts_(digit_count * (digit_count + 1) / 2 + 2) {
  std::vector<Digits> sets;
  for (std::uint64_t set = up_to(count); set >> digit_count == 0;) {
    sets.push_back(set);
    ++starts_[digit_sum(set) + 1];
    const auto carried = set + lowest_bit(set);  // Gosper's hack: the next set of as many digits
    set = carried | (set ^ carried) >> (std::countr_zero(set) + 2);
  }
  std::ranges::stable_sort(sets, {}, digit_sum);
  sets_ = DigitSets(sets);
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

inline std::span<const Digits> Combinations::summing_to(std::int64_t least,
                                                        std::int64_t most) const {
  const auto start = [&](std::int64_t sum) {
    return sets_.all().begin() + starts_[std::clamp<std::int64_t>(sum, 0, starts_.size() - 1)];
  };
  return {start(least), start(most + 1)};
}

}  // namespace gridproof::constraints
