// Bounded subset sum: whether the sizes of the spare pieces can add up to an area.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <vector>

namespace gridproof::tiling {

class SubsetSum {
 public:
  void clear() { terms_.clear(); }

  void add(int size, std::int64_t copies) {
    if (copies == 0) return;
    const auto same = std::ranges::find(terms_, size, &Term::size);
    if (same == terms_.end())
      terms_.push_back({size, copies});
    else
      same->copies += copies;
  }

  // False only if no choice of the pieces has this area.
  bool may_reach(int area) const {
    if (area >= kExact) return has_remainder_of(area);
    return area >= 0 && sums()[area];
  }

 private:
  static constexpr int kExact = 1024;  // smaller areas are worked out exactly

  struct Term {
    int size;
    std::int64_t copies;
  };

  // Bit n says that n can be made.
  std::bitset<kExact> sums() const {
    std::bitset<kExact> made = 1;
    for (auto [size, copies] : terms_) {
      for (auto left = std::min<std::int64_t>(copies, kExact / size); left > 0; left /= 2)
        made |= made << (left + 1) / 2 * size;
    }
    return made;
  }

  // Modulo the size of a plentiful piece, any remainder that can be made takes fewer pieces than
  // that size. So a large area is no easier than a small one with the same remainder.
  bool has_remainder_of(int area) const {
    if (terms_.empty()) return false;
    const int largest = std::ranges::max(terms_, {}, &Term::size).size;
    for (auto [size, copies] : terms_) {
      if (copies * size < kExact || std::int64_t{size} * largest >= kExact) continue;
      return sums()[area - (area - kExact + size) / size * size];
    }
    return true;
  }

  std::vector<Term> terms_;
};

}  // namespace gridproof::tiling
