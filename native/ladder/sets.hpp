// The ladder's sets, besides those of cells (common/sets.hpp).
#pragma once

#include <array>
#include <cstdint>

#include "common/sets.hpp"

namespace gridproof::ladder {

using Digits = std::uint64_t;     // bit d, 1 to 32: the digit d
using Positions = std::uint64_t;  // bit p, 0 to 31: the p-th cell of some unit

constexpr bool has_one(const auto& set) { return set && !without_lowest(set); }
constexpr bool has_two(const auto& set) { return has_one(without_lowest(set)); }

// The indexes of the sets that have two members.
template <typename Set, std::size_t N>
constexpr std::uint64_t pairs_among(const std::array<Set, N>& sets) {
  std::uint64_t pairs = 0;
  for (std::size_t index = 0; index < N; ++index)
    pairs |= std::uint64_t{count(sets[index]) == 2} << index;
  return pairs;
}

}  // namespace gridproof::ladder
