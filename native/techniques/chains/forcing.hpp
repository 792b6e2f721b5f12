// Forcing chains: follow a supposition as far as it goes, and look for a contradiction, or for a
// conclusion that all the cases of a complete set share.
#pragma once

#include <algorithm>
#include <limits>
#include <memory>

#include "techniques/chains/implications.hpp"
#include "techniques/chains/outcome.hpp"

namespace gridproof::techniques {

// The suppositions of an argument: `claim`, `claim` and its opposite, the candidates of its cell,
// or the places of its digit in `unit`.
struct Split {
  Form form;
  Claim claim;
  int unit = 0;
};

// An argument that is known to exist, but has not been written out.
struct Lead {
  Rank rank;
  Split split;
  Claim conclusion;
};

class ForcingSearch {
 public:
  ForcingSearch(const PencilMarks& grid, const Powers& powers, StopCheck& stop)
      : grid_(grid), powers_(powers), stop_(stop) {}

  // Without `dynamic`, cells of two candidates are left out: a single chain covers their cases.
  std::optional<Argument> run() {
    if (!powers_.dynamic) implied_.emplace(grid_).close();
    for (int cell = 0; cell < kCells; ++cell)
      if (count(Digits{grid_.marks[cell]}) > (powers_.dynamic ? 1 : 2)) try_cell(cell);
    if (!best_) return {};
    return argue(*best_);
  }

 private:
  const Outcome& outcome(Claim supposed) {
    auto& known = outcomes_[supposed.id()];
    if (!known) known = std::make_unique<Outcome>(grid_, supposed, powers_, stop_);
    return *known;
  }

  template <typename Visit>
  void each_case(const Split& split, Visit&& visit) const {
    const auto [cell, digit, holds] = split.claim;
    if (split.form == Form::kCell) {
      for (const int other : Members{grid_.marks[cell]}) visit(Claim{cell, other, true});
    } else if (split.form == Form::kUnit) {
      for (const int position : Members{grid_.positions[split.unit][digit]})
        visit(Claim{kCellAt[split.unit][position], digit, true});
    } else {
      visit(split.claim);
      visit(!split.claim);
    }
  }

  // A digit's places in a unit are tried once, from the first of them.
  void try_cell(int cell) {
    for (const int digit : Members{grid_.marks[cell]}) {
      const Claim claim{cell, digit, true};
      if (powers_.dynamic) {
        try_contradiction(claim);
        try_contradiction(!claim);
      }
      if (!powers_.all_digits) continue;
      if (powers_.dynamic && !has_two(grid_.marks[cell])) try_cases({Form::kDouble, claim});
      for (const auto [unit, position] : kSeats[cell])
        if (const Positions all = grid_.positions[unit][digit];
            lowest(all) == position && !has_one(all))
          try_cases({Form::kUnit, claim, unit});
    }
    if (powers_.all_digits)
      try_cases({Form::kCell, {cell, lowest(Digits{grid_.marks[cell]}), true}});
  }

  void try_contradiction(Claim supposed) {
    const Outcome& result = outcome(supposed);
    if (!result.absurd) return;
    const Trail& trail = result.trail;
    const int last = trail.size() - 1, earlier = trail.find(!trail.claim(last));
    const Split split{Form::kContradiction, supposed};
    if (is_better(rank_of(trail.depth(earlier) + trail.depth(last), split)))
      offer({rank_of(trail.length(earlier) + trail.length(last), split), split, !supposed});
  }

  // Whether the cases of a static split deny any one candidate, as they do if they place one.
  bool may_agree(const Split& split) const {
    std::optional<Candidates> shared;
    each_case(split, [&](Claim supposed) {
      if (!shared)
        shared = implied_->denied_by(supposed);
      else if (!shared->empty())
        shared = *shared & implied_->denied_by(supposed);
    });
    return !shared->empty();
  }

  void try_cases(const Split& split) {
    if (implied_ && !may_agree(split)) return;
    for (const bool holds : {true, false}) {
      const Outcome& first = outcome(split.claim);
      Candidates shared = first.reached(holds);
      each_case(split, [&](Claim supposed) { shared = shared & outcome(supposed).reached(holds); });
      if (shared.empty()) continue;
      stop_.tick(first.trail.size());
      for (int index = 0; index < first.trail.size(); ++index)
        if (const Claim claim = first.trail.claim(index); claim.holds == holds && shared.has(claim))
          try_conclusion(split, claim);
    }
  }

  void try_conclusion(const Split& split, Claim conclusion) {
    const auto rank_by = [&](auto measure) {
      int total = 0;
      each_case(split, [&](Claim supposed) {
        const Trail& trail = outcome(supposed).trail;
        total += (trail.*measure)(trail.find(conclusion));
      });
      return rank_of(total, split);
    };
    if (is_better(rank_by(&Trail::depth))) offer({rank_by(&Trail::length), split, conclusion});
  }

  Rank rank_of(int length, const Split& split) const {
    return Rank::of(powers_.base_tenths, length, split.form);
  }

  bool is_better(Rank rank) const { return !best_ || rank < best_->rank; }

  void offer(const Lead& lead) {
    if (is_better(lead.rank)) best_ = lead;
  }

  Argument argue(const Lead& lead) {
    const Split& split = lead.split;
    Argument argument{split.form, {lead.conclusion}, {}, split.unit, lead.rank.tenths};
    if (split.form == Form::kContradiction) {
      const Trail& trail = outcome(split.claim).trail;
      const int last = trail.size() - 1;
      argument.branches = {trail.branch({trail.find(!trail.claim(last)), last})};
    } else {
      each_case(split, [&](Claim supposed) {
        const Trail& trail = outcome(supposed).trail;
        argument.branches.push_back(trail.branch({trail.find(lead.conclusion)}));
      });
    }
    return argument;
  }

  const PencilMarks& grid_;
  const Powers& powers_;
  StopCheck& stop_;
  std::optional<Implications> implied_;  // of a static search
  std::array<std::unique_ptr<Outcome>, Claim::kIds> outcomes_;
  std::optional<Lead> best_;
};

}  // namespace gridproof::techniques
