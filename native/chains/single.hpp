// Cycles and chains that run along one line of links, found breadth first from every candidate.
#pragma once

#include <bitset>

#include "chains/trail.hpp"
#include "common/stop_check.hpp"

namespace gridproof::chains {

class SingleSearch {
 public:
  SingleSearch(const Grid& grid, StopCheck& stop) : grid_(grid), stop_(stop) {}

  std::optional<Argument> run() {
    each_candidate([&](Claim claim) {
      find_cycles(claim, kOneDigit, Form::kXCycle, 65);
      find_chain(claim, kOneDigit, Form::kXChain, 66);
      find_chain(!claim, kOneDigit, Form::kXChain, 66);
    });
    each_candidate([&](Claim claim) {
      if (has_two(grid_.marks[claim.cell])) find_cycles(claim, kBivalueCells, Form::kYCycle, 65);
    });
    each_candidate([&](Claim claim) {
      find_cycles(claim, kAny, Form::kCycle, kAnyTenths);
      find_chain(claim, kAny, Form::kChain, kAnyTenths);
      find_chain(!claim, kAny, Form::kChain, kAnyTenths);
    });
    return best_.take();
  }

  // All the candidates that a chain rated below `tenths` shows to be false.
  std::vector<Claim> refuted(int tenths) {
    int longest = 0;
    while (longest < Claim::kIds && kAnyTenths + length_tenths(longest + 1) < tenths) ++longest;
    std::vector<Claim> denials;
    each_candidate([&](Claim claim) {
      if (reaches_opposite(claim, kAny, longest)) denials.push_back(!claim);
    });
    return denials;
  }

 private:
  static constexpr Links kOneDigit{false, true}, kBivalueCells{true, false}, kAny{true, true};
  static constexpr int kAnyTenths = 70;
  static constexpr int kShortestCycle = 4;

  template <typename Visit>
  void each_candidate(Visit&& visit) {
    for (int cell = 0; cell < kCells; ++cell)
      for (const int digit : Members{grid_.marks[cell]}) visit(Claim{cell, digit, true});
  }

  void find_chain(Claim start, Links links, Form form, int base_tenths) {
    if (!reaches_opposite(start, links, best_.longest(base_tenths, form))) return;
    const int end = trail_.size() - 1;
    best_.replace(Rank::of(base_tenths, trail_.depth(end), form),
                  {form, {!start}, {trail_.branch({end})}});
  }

  // Whether a chain of at most `longest` claims leads from `start` to its opposite. If so, the
  // trail ends with the shortest.
  bool reaches_opposite(Claim start, Links links, int longest) {
    trail_.restart(start);
    for (int next = 0; next < trail_.size() && trail_.depth(next) < longest; ++next) {
      stop_.tick();
      const bool closed = follow(grid_, trail_.claim(next), links, [&](const Inference& found) {
        if (!trail_.has(found.claim)) trail_.add(found, next);
        return found.claim == !start;
      });
      if (closed) return true;
    }
    return false;
  }

  // The shortest cycle through `start` that removes something. A denial is followed up each time it
  // is reached, since each way there may close another cycle.
  void find_cycles(Claim start, Links links, Form form, int base_tenths) {
    const int longest = best_.longest(base_tenths, form);
    trail_.restart(start);
    for (int next = 0; next < trail_.size() && trail_.depth(next) <= longest; ++next) {
      stop_.tick();
      const bool taken = follow(grid_, trail_.claim(next), links, [&](const Inference& found) {
        if (found.claim == start && trail_.depth(next) >= kShortestCycle)
          return offer_cycle(found, next, form, base_tenths);
        if (!trail_.has(found.claim) || may_close_cycle(found.claim, next, links))
          trail_.add(found, next);
        return false;
      });
      if (taken) return;
    }
  }

  bool may_close_cycle(Claim claim, int parent, Links links) const {
    const auto is_start = [&](const Inference& found) { return found.claim == trail_.claim(0); };
    if (claim.holds || !follow(grid_, claim, links, is_start)) return false;
    for (int index = parent; index > 0; index = trail_.parents(index)[0])
      if (trail_.claim(index) == claim) return false;
    return true;
  }

  bool offer_cycle(const Inference& closing, int last, Form form, int base_tenths) {
    std::vector<Claim> removals = cycle_removals(last);
    if (removals.empty()) return false;
    const Branch cycle = trail_.branch({trail_.add(closing, last)});
    best_.replace(Rank::of(base_tenths, trail_.depth(last), form),
                  {form, std::move(removals), {cycle}});
    return true;
  }

  // A cycle's claims are all true or all false, so a candidate outside it is false if it sees both
  // a claim that holds and one that does not.
  std::vector<Claim> cycle_removals(int last) const {
    std::bitset<kCells> cells;
    std::array<std::array<unsigned, kUnits>, 2> digits{};  // by `holds`, then by unit
    for (int index = last;; index = trail_.parents(index)[0]) {
      const Claim claim = trail_.claim(index);
      cells[claim.cell] = true;
      for (const Seat seat : kSeats[claim.cell]) digits[claim.holds][seat.unit] |= bit(claim.digit);
      if (index == 0) break;
    }
    std::vector<Claim> removals;
    for (int cell = 0; cell < kCells; ++cell) {
      const auto [box, row, column] = kSeats[cell];
      unsigned doomed = cells[cell] ? 0 : grid_.marks[cell];
      for (const auto& seen : digits) doomed &= seen[box.unit] | seen[row.unit] | seen[column.unit];
      for (const int digit : Members{doomed}) removals.emplace_back(cell, digit, false);
    }
    return removals;
  }

  const Grid& grid_;
  StopCheck& stop_;
  Trail trail_;
  Best best_;
};

}  // namespace gridproof::chains
