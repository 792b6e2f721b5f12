// The patterns that "dynamic plus" chains may use once single links run dry: pointing and claiming,
// hidden pairs, naked pairs and X-Wings. Each rests on the denials that brought it about.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "ladder/chains/trail.hpp"
#include "ladder/intersections.hpp"

namespace gridproof::ladder::GEOMETRY {

class Patterns {
 public:
  // `now` is `before` less the candidates that `trail` denies.
  Patterns(const PencilMarks& before, const PencilMarks& now, Trail& trail)
      : before_(before), now_(now), trail_(trail) {}

  // Adds to the trail all that the easiest kind of pattern removes. False if there is nothing.
  bool apply() {
    const int size = trail_.size();
    for (const auto kind : {&Patterns::intersections, &Patterns::hidden_pairs,
                            &Patterns::naked_pairs, &Patterns::x_wings}) {
      (this->*kind)();
      if (trail_.size() > size) return true;
    }
    return false;
  }

 private:
  void intersections() {
    each_intersection(now_, now_.all_digits(), [&](int digit, int base, int cover) -> Found {
      deny(cover, ~now_.overlap(cover, base), bit(digit));
      conclude(Cause::kIntersection, base, cover, now_.overlap(base, cover));
      return {};
    });
  }

  void hidden_pairs() {
    for (const int unit : now_.scan_order())
      if (before_.blanks[unit] > 4)
        each_twin(now_.positions[unit], [&](Digits digits, Positions positions) {
          deny(unit, positions, ~digits);
          conclude(Cause::kHiddenPair, unit, digits, positions);
        });
  }

  void naked_pairs() {
    for (const int unit : now_.scan_order())
      if (before_.blanks[unit] >= 4)
        each_twin(now_.marks_in(unit), [&](Positions positions, Digits digits) {
          deny(unit, ~positions, digits);
          conclude(Cause::kNakedPair, unit, digits, positions);
        });
  }

  void x_wings() {
    if (!now_.is_square()) return;
    const int rows = now_.first(kRow), columns = now_.first(kColumn);
    for (const auto& [bases, covers] : {std::pair{columns, rows}, std::pair{rows, columns}}) {
      std::array<Digits, kDigits> linked{};  // by line: the digits with two places
      for (int second = 0; second < now_.digit_count(); ++second) {
        const auto& positions = now_.positions[bases + second];
        linked[second] = pairs_among(positions);
        for (int first = 0; first < second; ++first)
          for (const int digit : Members{linked[first] & linked[second]}) {
            if (positions[digit] != now_.positions[bases + first][digit]) continue;
            for (const int cover : Members{positions[digit]})
              deny(covers + cover, ~(bit(first) | bit(second)), bit(digit));
            conclude(Cause::kXWing, bases + first, bases + second, positions[digit]);
          }
      }
    }
  }

  // Calls `visit(indexes, set)` for each two entries that are the same set of two.
  template <std::size_t N, typename Visit>
  static void each_twin(const std::array<Mask, N>& sets, Visit&& visit) {
    const std::uint64_t pairs = pairs_among(sets);
    for (const int second : Members{pairs & (pairs - 1)})
      for (const int first : Members{pairs & (bit(second) - 1)})
        if (sets[first] == sets[second]) visit(bit(first) | bit(second), sets[second]);
  }

  void deny(int unit, Positions positions, Digits digits) {
    for (const int digit : Members{digits & now_.all_digits()})
      for (const int position : Members{now_.positions[unit][digit] & positions})
        removals_.emplace_back(now_.cells_in(unit)[position], digit, false);
  }

  // A pattern that the grid had before the supposition is not used.
  void conclude(Cause cause, std::uint8_t unit, std::uint32_t detail, std::uint16_t positions) {
    // The scale takes the removals in this order, which bears on the length of later chains.
    std::ranges::sort(removals_, {},
                      [](Claim claim) { return claim.cell % 16 << 16 | candidate_of(claim); });
    for (const Claim removal : removals_) {
      const Inference found{removal, cause, unit, positions, detail};
      int parent = Trail::kAbsent;
      each_ground(before_, found, [&](Claim ground) { parent = trail_.find(ground); });
      if (parent != Trail::kAbsent && !trail_.has(removal)) trail_.add_grounded(found, parent);
    }
    removals_.clear();
  }

  const PencilMarks &before_, &now_;
  Trail& trail_;
  std::vector<Claim> removals_;  // of the pattern at hand
};

}  // namespace gridproof::ladder::GEOMETRY
