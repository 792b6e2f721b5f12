// Cycles and chains that run along one line of links, found by breadth-first search.
//
// The first of the shortest is wanted, from any candidate. Each has a victim, which it shows to be
// false, and which a chain at most two claims longer leads to its own denial. The implication graph
// finds those victims, and only a candidate close to one is searched from.
#pragma once

#include "common/stop_check.hpp"
#include "ladder/chains/implications.hpp"
#include "ladder/chains/trail.hpp"

namespace gridproof::ladder::GEOMETRY {

class SingleSearch {
 public:
  SingleSearch(const PencilMarks& grid, StopCheck& stop) : grid_(grid), stop_(stop), trail_(grid) {}

  // Chains on one digit are sought for these `digits` only.
  std::optional<Argument> run(Digits digits) {
    if (digits) search(Implications(grid_, {false, true}, digits), Form::kXCycle, Form::kXChain);
    search(Implications(grid_, {true, false}), Form::kYCycle, std::nullopt);
    search(Implications(grid_, {true, true}), Form::kCycle, Form::kChain);
    return best_;
  }

  // All the candidates that a chain rated below `tenths` shows to be false.
  static Candidates refuted_below(const PencilMarks& grid, int tenths) {
    Implications graph(grid);
    const int most = longest(Form::kChain, {tenths, 0, 0});
    for (int length = kShortest; length + 2 <= most && graph.deepen();) length += 2;
    return graph.refuted();
  }

 private:
  static constexpr int kShortest = 4;  // of cycles and chains; each further strong link adds two

  static Rank rank_of(Form form, int length) {
    constexpr int kBaseTenths[] = {65, 65, 70, 66, 70};  // in the order of Form
    return Rank::of(kBaseTenths[static_cast<int>(form)], length, form);
  }

  // The greatest length at which an argument would rank below `bound`.
  static int longest(Form form, Rank bound) {
    int length = 0;
    for (int stride = 1024; stride; stride /= 2)
      if (rank_of(form, length + stride) < bound) length += stride;
    return length;
  }

  int longest(Form form) const { return longest(form, bound_); }

  void search(Implications&& graph, Form cycle, std::optional<Form> chain) {
    const Candidates victims = find_victims(graph, cycle, chain);
    if (victims.empty()) return;
    // A cycle on one digit may remove others by clues, which its graph knows nothing of.
    const Candidates of_cycles = graph.links().in_cells ? cycle_victims(graph, cycle) : victims;
    const bool has_cycles = !of_cycles.empty();
    Candidates starts = victims;
    (starts |= graph.hinges()).each([&](Claim claim) {
      if (kIsLarge) stop_.tick(kWork);
      const bool is_hinge = graph.hinges().has(claim);
      if (is_hinge && has_cycles && may_be_on_cycle(graph, claim, of_cycles, longest(cycle) / 2))
        find_cycle(graph, claim, cycle);
      if (!chain) return;
      const int depth = longest(*chain) / 2 - 1;
      if (victims.has(claim) && graph.follow(graph.rivals_of(claim), depth).has(claim))
        find_chain(graph, claim, *chain);
      if (is_hinge && graph.forces(claim, claim, depth + 1)) find_chain(graph, !claim, *chain);
    });
  }

  // The victims of all the arguments that could be the best. A chain to one lowers the bound.
  Candidates find_victims(Implications& graph, Form cycle, std::optional<Form> chain) {
    for (int length = kShortest;; length += 2) {
      stop_.tick(64 * kWork);
      const Candidates victims = graph.refuted();
      if (chain && !victims.empty()) bound_ = std::min(bound_, rank_of(*chain, length + 1));
      if (length > longest(cycle) || !graph.deepen()) return victims;
    }
  }

  // What the cycles that could be the best might remove. Such a victim sees two hinges outside its
  // own cell, of which the denial of one makes the other true, which in turn denies the first.
  Candidates cycle_victims(const Implications& graph, Form cycle) const {
    const int most = longest(cycle) / 2;
    Candidates all;
    graph.hinges().each([&](Claim one) {
      if (kIsLarge) stop_.tick(kWork);
      const Candidates seen = graph.rivals_of(one);
      for (int there = std::min(most, graph.depth()); there > 0; --there) {
        const Candidates victims = graph.reach(one, there) & seen;
        if (victims.empty()) return;
        const int forth = there + (there == graph.depth());  // a last link may deny nothing new
        (graph.follow(seen, most - there) & graph.hinges()).each([&](Claim other) {
          if (!graph.forces(one, other, std::min(forth, most))) return;
          (victims & graph.rivals_of(other)).each([&](Claim victim) {
            if (victim.cell != one.cell && victim.cell != other.cell) all.add(victim);
          });
        });
      }
    });
    return all;
  }

  // Whether, within `depth` strong links, `start` denies some victim whether it holds or not, and
  // leads back to itself other than by turning round.
  static bool may_be_on_cycle(const Implications& graph, Claim start, const Candidates& victims,
                              int depth) {
    const Candidates shared = victims & graph.follow(Candidates(start), depth);
    if (shared.empty() || !graph.follow(graph.rivals_of(start), depth - 1).meets(shared))
      return false;
    Candidates onward;
    (graph.rivals_of(start) & graph.hinges()).each([&](Claim rival) {
      graph.partners_of(rival).each([&](Claim partner) {
        if (partner != start) onward |= graph.rivals_of(partner) - Candidates(rival);
      });
    });
    return graph.follow(onward, depth - 2).meets(graph.partners_of(start));
  }

  void take(Argument argument, int length) {
    bound_ = rank_of(argument.form, length);
    argument.tenths = bound_.tenths;
    best_ = std::move(argument);
  }

  // The shortest chain from `start` to its opposite.
  void find_chain(const Implications& graph, Claim start, Form form) {
    const Links links = graph.links();
    const int most = longest(form);
    trail_.restart(start);
    for (int next = 0; next < trail_.size() && trail_.depth(next) < most; ++next) {
      stop_.tick();
      const bool closed = follow(grid_, trail_.claim(next), links, [&](const Inference& found) {
        const bool is_end = found.claim == !start;
        if (is_end || (graph.hinges().has(found.claim) && !trail_.has(found.claim)))
          trail_.add(found, next);
        return is_end;
      });
      if (closed)
        return take({form, {!start}, {trail_.branch({trail_.size() - 1})}}, trail_.depth(next) + 1);
    }
  }

  // The shortest cycle through `start` that removes something. A denial that leads back to it is
  // followed up each time it is reached, since each way there may close another cycle.
  void find_cycle(const Implications& graph, Claim start, Form form) {
    const Links links = graph.links();
    const Candidates& closing = graph.partners_of(start);
    const int most = longest(form);
    trail_.restart(start);
    for (int next = 0; next < trail_.size() && trail_.depth(next) <= most; ++next) {
      stop_.tick();
      const bool taken = follow(grid_, trail_.claim(next), links, [&](const Inference& found) {
        const Claim claim = found.claim;
        if (!graph.hinges().has(claim)) return false;  // it leads nowhere
        if (claim == start && trail_.depth(next) >= kShortest)
          return offer_cycle(found, next, form);
        if (!trail_.has(claim) || (!claim.holds && closing.has(claim) && !is_on_way(claim, next)))
          trail_.add(found, next);
        return false;
      });
      if (taken) return;
    }
  }

  bool is_on_way(Claim claim, int end) const {
    for (int index = end; index > 0; index = trail_.parent(index))
      if (trail_.claim(index) == claim) return true;
    return false;
  }

  // A cycle's claims are all true or all false, so a candidate outside it is false if it sees both
  // a claim that holds and one that does not.
  bool offer_cycle(const Inference& closing, int last, Form form) {
    Cells cells = 0;
    std::array<Candidates, 2> seeing_one;  // by `holds`
    for (int index = last; index != Trail::kAbsent; index = trail_.parent(index)) {
      const Claim claim = trail_.claim(index);
      cells |= just(claim.cell);
      seeing_one[claim.holds] |= rivals(grid_, claim);
    }
    std::vector<Claim> removals;
    (seeing_one[true] & seeing_one[false]).each([&](Claim victim) {
      if (!(cells & just(victim.cell)) && grid_.has(victim.cell, victim.digit))
        removals.push_back(!victim);
    });
    if (removals.empty()) return false;
    take({form, removals, {trail_.branch({trail_.add(closing, last)})}}, trail_.depth(last));
    return true;
  }

  const PencilMarks& grid_;
  StopCheck& stop_;
  Trail trail_;
  std::optional<Argument> best_;
  Rank bound_{kNoCeiling, 0, 0};  // the best argument ranks below this, or is `best_`
};

}  // namespace gridproof::ladder::GEOMETRY
