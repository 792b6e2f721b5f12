// Counts of any size. They are only ever added.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace gridproof {

using Limb = std::uint64_t;  // a count is a row of these, the least significant first

// Adds `more`, which is no longer than `sum`, and returns the carry out of the top limb.
inline bool add_limbs(std::span<Limb> sum, std::span<const Limb> more) {
  bool carry = false;
  for (std::size_t i = 0; i < sum.size(); ++i) {
    const auto total = __uint128_t{sum[i]} + (i < more.size() ? more[i] : 0) + carry;
    sum[i] = static_cast<Limb>(total);
    carry = total >> 64;
  }
  return carry;
}

class Natural {
 public:
  explicit Natural(Limb value) : limbs_(value != 0, value) {}
  explicit Natural(std::span<const Limb> limbs) : limbs_(limbs.begin(), limbs.end()) {}

  std::span<const Limb> limbs() const { return limbs_; }

  Limb at_most(Limb cap) const {
    if (limbs_.empty()) return 0;
    return limbs_.size() > 1 || limbs_[0] > cap ? cap : limbs_[0];
  }

  Natural& operator+=(std::span<const Limb> more) {
    while (!more.empty() && more.back() == 0) more = more.first(more.size() - 1);
    if (limbs_.size() < more.size()) limbs_.resize(more.size());
    if (add_limbs(limbs_, more)) limbs_.push_back(1);
    return *this;
  }

  std::string hexadecimal() const {
    std::string digits = "0";
    for (auto limb = limbs_.rbegin(); limb != limbs_.rend(); ++limb) {
      for (int shift = 60; shift >= 0; shift -= 4)
        digits += "0123456789abcdef"[*limb >> shift & 15];
    }
    return digits;
  }

 private:
  std::vector<Limb> limbs_;  // the last is not 0
};

}  // namespace gridproof
