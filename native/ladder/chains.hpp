// Cycles, chains and forcing chains: suppose something, and follow what it forces.
//
// The searches in chains/ find the shortest argument of a kind. Here it becomes a deduction.
//
// Pattern: the argument.
#pragma once

#include <deque>

#include "ladder/chains/forcing.hpp"
#include "ladder/chains/linked_wings.hpp"
#include "ladder/chains/single.hpp"

namespace gridproof::ladder::GEOMETRY {

// What the searches for chains keep from one step to the next.
//
// A search for nested chains takes long, and finds many. So once a puzzle has needed one, each
// search for forcing chains leaves its leads that are no harder than the hardest step so far. They
// are taken up in turn, each argued anew on the grid as it then stands, before the next search.
struct Leads {
  const Powers* powers = nullptr;
  std::deque<Lead> waiting;
  int tolerated = 0;  // in tenths
};

// Adds to each fact what the search could do without: its scope, and the number of its clue.
inline void annotate(const Grid& grid, Argument& argument, Deduction& deduction) {
  for (Branch& branch : argument.branches)
    for (Fact& fact : branch) {
      each_ground<true>(grid, fact, [&](Claim ground) {
        fact.scope_cells.add(ground.cell);
        fact.scope_digits |= bit(ground.digit);
      });
      if (fact.nested) annotate(grid, *fact.nested, deduction);
      if (fact.cause != Cause::kClue) continue;
      const Candidate parent = branch[fact.parents[0]].claim.candidate();
      fact.detail = grid.clue_against(parent, fact.claim.candidate());
      grid.cite(deduction, parent, fact.claim.candidate());
    }
}

// Each removal of a cycle clashes with a claim that holds, and with one that does not.
inline void cite_victims(const Grid& grid, const Branch& cycle, Deduction& deduction) {
  for (const Candidate victim : deduction.removals)
    for (const bool holds : {true, false}) {
      std::optional<Candidate> rival;
      for (const Fact& fact : cycle) {
        const Candidate each = fact.claim.candidate();
        if (fact.claim.holds != holds || !grid.clash(each, victim)) continue;
        if (!rival || grid.clash_plainly(each, victim)) rival = each;
      }
      grid.cite(deduction, *rival, victim);
    }
}

// Without a `technique`, the argument's form names it.
inline Deduction deduction_of(const Grid& grid, Argument argument,
                              std::string_view technique = {}) {
  constexpr std::string_view kByForm[] = {
      "x-cycle",       "y-cycle", "mixed-cycle",         "x-chain",
      "forcing-chain", "",        "cell-forcing-chains", "unit-forcing-chains"};
  if (technique.empty()) technique = kByForm[static_cast<int>(argument.form)];
  Deduction deduction{technique, argument.tenths, {}};
  for (const auto [cell, digit, holds] : argument.conclusions)
    (holds ? deduction.placements : deduction.removals).push_back({cell, digit});
  annotate(grid, argument, deduction);
  if (grid.has_clues() && argument.form <= Form::kCycle)
    cite_victims(grid, argument.branches[0], deduction);
  deduction.pattern.argument = std::make_shared<Argument>(std::move(argument));
  return deduction;
}

inline Found single_chain(const Grid& grid, const Changes& changes, Leads&, StopCheck& stop) {
  std::optional<Argument> argument =
      SingleSearch(grid, stop).run(changes.digits & grid.all_digits());
  return argument ? deduction_of(grid, std::move(*argument)) : Found{};
}

inline Found linked_wing(const Grid& grid, int pivot_size) {
  std::optional<Argument> argument = LinkedWingSearch(grid).run(pivot_size);
  return argument ? deduction_of(grid, std::move(*argument), "linked-wing") : Found{};
}

inline Found forcing_chains(const Grid& grid, const Powers& powers, Digits digits, Leads& leads,
                            StopCheck& stop) {
  ForcingSearch search(grid, powers, stop, leads.tolerated);
  search.try_all(digits);
  const std::vector<Lead> found = search.leads();
  if (found.empty()) return {};
  if (powers.nested || leads.tolerated)
    leads = {
        &powers, {found.begin() + 1, found.end()}, std::max(leads.tolerated, found[0].rank.tenths)};
  return deduction_of(grid, search.argue(found[0]), powers.technique);
}

template <const Powers& kPowers>
Found forcing(const Grid& grid, const Changes& changes, Leads& leads, StopCheck& stop) {
  const Digits digits = kPowers.all_digits ? grid.all_digits() : changes.digits;
  return forcing_chains(grid, kPowers, digits, leads, stop);
}

inline Found waiting_lead(const Grid& grid, const Changes&, Leads& leads, StopCheck& stop) {
  if (leads.waiting.empty()) return {};
  ForcingSearch search(grid, *leads.powers, stop, leads.tolerated);
  while (!leads.waiting.empty()) {
    const Lead lead = leads.waiting.front();
    leads.waiting.pop_front();
    if (!grid.has(lead.conclusion.cell, lead.conclusion.digit)) continue;
    const std::optional<Lead> again = search.retry(lead);
    if (!again || again->rank.tenths > leads.tolerated) continue;
    Argument argument = search.argue(*again);
    if (leads.powers->nested && !argument.is_nested()) continue;  // an easier technique has it now
    return deduction_of(grid, std::move(argument), leads.powers->technique);
  }
  return {};
}

}  // namespace gridproof::ladder::GEOMETRY
