// The techniques in the order in which they are tried, and the solving that climbs them.
//
// A technique is a function from a grid to a deduction, or to nothing. Which of several instances
// it returns is part of the rating scale, since each step decides what the later ones can see.
#pragma once

#include "common/stop_check.hpp"
#include "ladder/bug.hpp"
#include "ladder/chains.hpp"
#include "ladder/exclusion.hpp"
#include "ladder/fish.hpp"
#include "ladder/intersections.hpp"
#include "ladder/singles.hpp"
#include "ladder/strong_links.hpp"
#include "ladder/subsets.hpp"
#include "ladder/templates.hpp"
#include "ladder/unique_loops.hpp"
#include "ladder/wings.hpp"

namespace gridproof::ladder::GEOMETRY {

// What a rung needs, to be tried at all.
enum class Need {
  kNothing,
  kVariant,     // it never finds anything new in classic Sudoku
  kUniqueness,  // the grid has just one solution
  kForcing,     // no clue, and no large geometry; for other puzzles, assumptions do better
  kNesting,     // classic Sudoku
};

struct Rung {
  int floor;  // the lowest rating, in tenths, that this rung or any later one gives
  Found (*find)(const Grid&, const Changes&, Leads&, StopCheck&);
  Need need = Need::kNothing;
};

// A technique that is too quick to need stopping. It may take the changes, and a size.
template <auto kFind, int... kSize>
Found quick(const Grid& grid, const Changes& changes, Leads&, StopCheck&) {
  if constexpr (requires { kFind(grid, kSize...); })
    return kFind(grid, kSize...);
  else
    return kFind(grid, changes, kSize...);
}

constexpr Rung kRungs[] = {
    {10, quick<full_house>},
    {12, quick<written_single>, Need::kVariant},
    {12, quick<hidden_single>},
    {17, quick<direct_intersection>},
    {20, quick<direct_hidden_subset, 2>},
    {23, quick<naked_single>},
    {25, quick<direct_hidden_subset, 3>},
    {26, quick<intersection>},
    {30, quick<naked_subset, 2>},
    {30, quick<naked_clique, 2>, Need::kVariant},
    {32, quick<fish, 2>},
    {34, quick<hidden_subset, 2>},
    {36, quick<naked_subset, 3>},
    {36, quick<naked_clique, 3>, Need::kVariant},
    {38, quick<fish, 3>},
    {40, quick<hidden_subset, 3>},
    {40, quick<strong_links, 2>},
    {42, quick<small_wing, 2>},
    {43, quick<linked_wing, 2>, Need::kVariant},
    {44, quick<small_wing, 3>},
    {45, quick<linked_wing, 3>, Need::kVariant},
    {45, quick<unique_loop>, Need::kUniqueness},
    {50, quick<naked_subset, 4>},
    {50, quick<naked_clique, 4>, Need::kVariant},
    {52, quick<fish, 4>},
    {54, quick<hidden_subset, 4>},
    {54, quick<strong_links, 3>},
    {55, quick<large_wing, 4>},
    {56, quick<bug>, Need::kUniqueness},
    {58, quick<strong_links, 4>},
    {62, quick<large_wing, 5>},
    {62, quick<aligned_exclusion<2>>},
    {65, quick<large_wing, 6>},
    {65, single_chain},
    {75, waiting_lead, Need::kForcing},
    {75, quick<large_wing, 7>, Need::kForcing},
    {75, quick<aligned_exclusion<3>>, Need::kForcing},
    {75, forcing<kNishio>, Need::kForcing},
    {80, forcing<kMultiple>, Need::kForcing},
    {85, forcing<kDynamic>, Need::kForcing},
    {90, forcing<kDynamicPlus>, Need::kForcing},
    {95, forcing<kNestedChains>, Need::kNesting},
    {100, forcing<kNestedMultiple>, Need::kNesting},
    {105, forcing<kNestedDynamic>, Need::kNesting},
    {105, forcing<kNestedDynamicPlus>, Need::kNesting},
};

// The rungs that this geometry can ever use.
constexpr auto kLadder = [] {
  constexpr auto is_used = [](const Rung& rung) {
    if (rung.need == Need::kVariant) return !Geometry::kIsClassic;
    if (rung.need == Need::kForcing) return !kIsLarge;
    return rung.need != Need::kNesting || Geometry::kIsClassic;
  };
  std::array<Rung, std::ranges::count_if(kRungs, is_used)> used{};
  std::ranges::copy_if(kRungs, used.begin(), is_used);
  return used;
}();

// A grid that is being solved.
class Climber : public Grid {
 public:
  using Grid::Grid;

  // The deduction of the first rung that has one, if that is within reach. `others(ceiling)` gives
  // the easiest deduction that is no pattern; it is taken if it is easier than every pattern.
  Found next_step(StopCheck& stop, Reach reach, const auto& others) {
    if (solved()) return {};
    for (const Rung& rung : kLadder) {
      if (rung.floor > reach.ceiling) break;
      if (!is_open(rung, reach)) continue;
      stop.tick(16 * kWork);
      if (Found other = others(rung.floor - 1)) return other;
      if (Found found = try_rung(rung, stop)) {
        if (found->tenths > reach.ceiling) break;
        if (Found other = others(found->tenths - 1)) return other;
        hardest_ = std::max(hardest_, found->tenths);
        if (leads_.tolerated) leads_.tolerated = hardest_;
        return found;
      }
    }
    return others(reach.ceiling);
  }

  Found next_step(StopCheck& stop, Reach reach = {}) {
    return next_step(stop, reach, [](int) { return std::nullopt; });
  }

  int blank_count() const { return count(empty); }
  Round place_round(int ceiling) { return GEOMETRY::place_round(*this, ceiling); }

  // A deduction of every rung that has one, but for nested chains.
  std::vector<Deduction> each_rung(StopCheck& stop) const {
    std::vector<Deduction> all;
    for (const Rung& rung : kLadder) {
      if (!is_open(rung, {.nested = false})) continue;
      Leads leads;
      if (Found found = rung.find(*this, {}, leads, stop)) all.push_back(std::move(*found));
    }
    return all;
  }

 private:
  static constexpr int kPastSingles = 17, kWorthTemplates = 40;  // floors

  Found try_rung(const Rung& rung, StopCheck& stop) {
    Changes& changes = changes_[&rung - kLadder.data()];
    if (rung.floor == kPastSingles) note_changes();
    if (Geometry::kIsClassic && rung.floor >= kWorthTemplates) changes.digits &= ~covered_digits();
    Found found = rung.find(*this, changes, leads_, stop);
    if (!found) changes = {0, 0};
    return found;
  }

  void note_changes() {
    Changes fresh{0, 0};
    for (int digit = 1; digit <= digit_count(); ++digit) {
      const Cells lost = std::exchange(noted_[digit], places[digit]) ^ places[digit];
      fresh.digits |= Digits{bool(lost)} << digit;
      fresh.cells |= lost;
    }
    for (Changes& changes : changes_) {
      changes.digits |= fresh.digits;
      changes.cells |= fresh.cells;
    }
    overlaid_ &= ~fresh.digits;
  }

  // The digits whose places are all in templates.
  Digits covered_digits() {
    covered_ &= overlaid_;
    for (const int digit : Members{all_digits() & ~overlaid_})
      covered_ |= Digits{templates_cover(*this, places[digit])} << digit;
    overlaid_ = all_digits();
    return covered_;
  }

  bool is_open(const Rung& rung, Reach reach) const {
    if (rung.need == Need::kUniqueness) return reach.unique;
    if (rung.need == Need::kForcing) return !has_clues();
    return rung.need != Need::kNesting || reach.nested;
  }

  Leads leads_;
  int hardest_ = 0;
  std::array<Changes, kLadder.size()> changes_;  // by rung
  std::array<Cells, kDigits + 1> noted_{};       // the places, when those were brought up to date
  Digits overlaid_ = 0, covered_ = 0;  // the digits whose templates are known; those that cover
};

}  // namespace gridproof::ladder::GEOMETRY
