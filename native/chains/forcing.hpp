// Forcing chains: follow a supposition as far as it goes, and look for a contradiction, or for a
// conclusion that all the cases of a complete set share.
#pragma once

#include <memory>

#include "chains/patterns.hpp"
#include "chains/trail.hpp"
#include "common/stop_check.hpp"

namespace gridproof::chains {

struct Powers {
  int base_tenths;
  bool all_digits;  // or else one digit at a time, and contradictions only
  bool dynamic;     // denied candidates leave the grid, which makes new links
  bool patterns;
};

constexpr Powers kNishio{75, false, true, false};
constexpr Powers kMultiple{80, true, false, false};
constexpr Powers kDynamic{85, true, true, false};
constexpr Powers kDynamicPlus{90, true, true, true};

// All that one supposition forces, up to the first contradiction.
class Outcome {
 public:
  Trail trail;
  bool absurd = false;  // if so, the last entry contradicts an earlier one

  Outcome(const Grid& grid, Claim supposed, Powers powers, StopCheck& stop) {
    Grid now = grid;
    trail.restart(supposed);
    int placed = 0, denied = 0;  // two queues in one trail; placements go first
    while (!absurd) {
      stop.tick();
      std::optional<int> index = pop(placed, true);
      if (!index) index = pop(denied, false);
      if (index)
        spread(*index, grid, now, powers);
      else if (!powers.patterns || !Patterns(grid, now, trail).apply())
        break;
    }
  }

  // The entry of a claim that was reached before any contradiction.
  int find(Claim claim) const {
    const int index = trail.find(claim);
    return index < sound_size() ? index : Trail::kAbsent;
  }

  int sound_size() const { return trail.size() - absurd; }

 private:
  std::optional<int> pop(int& cursor, bool holds) const {
    while (cursor < trail.size())
      if (trail.claim(cursor++).holds == holds) return cursor - 1;
    return std::nullopt;
  }

  void spread(int index, const Grid& grid, Grid& now, Powers powers) {
    const Claim claim = trail.claim(index);
    if (powers.dynamic && !claim.holds) now.remove(claim.cell, claim.digit);
    absurd = follow(now, claim, {powers.all_digits, true}, [&](const Inference& found) {
      const bool clashes = trail.has(!found.claim);
      if (clashes || !trail.has(found.claim)) {
        if (found.claim.holds)
          add_last_one(found, grid);
        else
          trail.add(found, index);
      }
      return clashes;
    });
  }

  // The last candidate of a cell, or the last place in a unit, rests on the denial of all the
  // others.
  void add_last_one(const Inference& found, const Grid& grid) {
    const auto [cell, digit, holds] = found.claim;
    std::array<int, 9> parents;
    std::size_t count = 0;
    if (found.cause == Cause::kCell) {
      for (const int other : Members{grid.marks[cell] & ~bit(digit)})
        parents[count++] = trail.find({cell, other, false});
    } else {
      for (const int position : Members{grid.places[found.unit][digit]})
        if (const int other = kCellAt[found.unit][position]; other != cell)
          parents[count++] = trail.find({other, digit, false});
    }
    trail.add(found, {parents.data(), count});
  }
};

class ForcingSearch {
 public:
  ForcingSearch(const Grid& grid, Powers powers, StopCheck& stop)
      : grid_(grid), powers_(powers), stop_(stop), outcomes_(Claim::kIds) {}

  // Without `dynamic`, cells of two candidates are left out: a single chain covers their cases.
  std::optional<Argument> run() {
    for (int cell = 0; cell < kCells; ++cell)
      if (std::popcount(grid_.marks[cell]) > (powers_.dynamic ? 1 : 2)) try_cell(cell);
    return best_.take();
  }

 private:
  using Cases = std::vector<const Outcome*>;

  const Outcome* outcome(Claim supposed) {
    auto& known = outcomes_[supposed.id()];
    if (!known) known = std::make_unique<Outcome>(grid_, supposed, powers_, stop_);
    return known.get();
  }

  void try_cell(int cell) {
    Cases candidates;
    for (const int digit : Members{grid_.marks[cell]}) {
      const Claim claim{cell, digit, true};
      candidates.push_back(outcome(claim));
      if (powers_.dynamic) {
        try_contradiction(*outcome(claim));
        try_contradiction(*outcome(!claim));
      }
      if (!powers_.all_digits) continue;
      if (powers_.dynamic && !has_two(grid_.marks[cell]))
        try_cases({outcome(claim), outcome(!claim)}, Form::kDouble);
      for (const Seat seat : kSeats[cell]) try_unit(seat, digit);
    }
    if (powers_.all_digits) try_cases(candidates, Form::kCell);
  }

  // A digit's places in a unit are tried once, from the first of them.
  void try_unit(Seat seat, int digit) {
    const unsigned places = grid_.places[seat.unit][digit];
    if (lowest(places) != seat.position || has_one(places)) return;
    Cases cases;
    for (const int position : Members{places})
      cases.push_back(outcome({kCellAt[seat.unit][position], digit, true}));
    try_cases(cases, Form::kUnit, seat.unit);
  }

  void try_contradiction(const Outcome& result) {
    if (!result.absurd) return;
    const Trail& trail = result.trail;
    const int last = trail.size() - 1, earlier = trail.find(!trail.claim(last));
    const Form form = Form::kContradiction;
    const Rank rank = rank_of(trail.length(earlier) + trail.length(last), form);
    if (best_.yields_to(rank))
      best_.replace(rank, {form, {!trail.claim(0)}, {trail.branch({earlier, last})}});
  }

  void try_cases(const Cases& cases, Form form, int unit = 0) {
    const Outcome& first = *cases.front();
    stop_.tick(first.sound_size());
    for (const bool holds : {true, false})
      for (int index = 0; index < first.sound_size(); ++index)
        if (const Claim claim = first.trail.claim(index); claim.holds == holds)
          try_conclusion(claim, cases, form, unit);
  }

  void try_conclusion(Claim claim, const Cases& cases, Form form, int unit) {
    int at_least = 0, length = 0;
    for (const Outcome* each : cases) {
      if (each->find(claim) == Trail::kAbsent) return;
      at_least += each->trail.depth(each->find(claim));
    }
    if (!best_.yields_to(rank_of(at_least, form))) return;
    for (const Outcome* each : cases) length += each->trail.length(each->find(claim));
    if (!best_.yields_to(rank_of(length, form))) return;
    Argument argument{form, {claim}, {}, unit};
    for (const Outcome* each : cases)
      argument.branches.push_back(each->trail.branch({each->find(claim)}));
    best_.replace(rank_of(length, form), std::move(argument));
  }

  Rank rank_of(int length, Form form) const { return Rank::of(powers_.base_tenths, length, form); }

  const Grid& grid_;
  const Powers powers_;
  StopCheck& stop_;
  std::vector<std::unique_ptr<Outcome>> outcomes_;  // by claim
  Best best_;
};

}  // namespace gridproof::chains
