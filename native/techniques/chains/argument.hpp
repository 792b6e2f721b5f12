// What a search returns, and how the scale ranks it.
#pragma once

#include <compare>
#include <memory>
#include <vector>

#include "techniques/chains/links.hpp"

namespace gridproof::techniques {

enum class Form {
  kXCycle,         // one digit
  kYCycle,         // cells of two candidates
  kCycle,          // any links
  kXChain,         // one digit; a claim leads to its opposite
  kChain,          // the same with any links
  kDouble,         // a claim and its opposite lead to the same conclusion
  kCell,           // all candidates of a cell do
  kUnit,           // all places of a digit in a unit do
  kContradiction,  // a claim leads to some other claim and to its opposite
};

struct Fact : Inference {
  std::vector<int> parents;                     // earlier facts of the same branch
  std::shared_ptr<const Argument> nested = {};  // of Cause::kNested
};

using Branch = std::vector<Fact>;  // from a supposition to what it forces

struct Argument {
  Form form;
  std::vector<Claim> conclusions;
  std::vector<Branch> branches;
  int unit = 0;  // of Form::kUnit
  int tenths = 0;
};

// The tenths that an argument of `length` facts adds to its kind's rating: one for each of the
// marks 4, 6, 8, 12, 16, 24, 32, ... that `length - 2` exceeds.
constexpr int length_tenths(int length) {
  if (length - 2 <= 4) return 0;
  const unsigned exceeded = length - 3;
  const int doublings = std::bit_width(exceeded) - 3;
  return 2 * doublings + (exceeded >> doublings >= 6 ? 2 : 1);
}

// The lowest rank is taken: the easiest, then the shortest, then by form, then the first found.
struct Rank {
  int tenths, length, precedence;

  static Rank of(int base_tenths, int length, Form form) {
    constexpr int kPrecedence[] = {2, 3, 4, 2, 4, 1, 5, 6, 7};  // in the order of Form
    return {base_tenths + length_tenths(length), length, kPrecedence[static_cast<int>(form)]};
  }
  auto operator<=>(const Rank&) const = default;
};

}  // namespace gridproof::techniques
