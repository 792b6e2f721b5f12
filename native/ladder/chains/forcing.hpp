// Forcing chains: follow a supposition as far as it goes, and look for a contradiction, or for a
// conclusion that all the cases of a complete set share.
#pragma once

#include <algorithm>
#include <memory>

#include "ladder/chains/implications.hpp"
#include "ladder/chains/outcome.hpp"

namespace gridproof::ladder::GEOMETRY {

class ForcingSearch {
 public:
  // It keeps the leads of the lowest rating, and all those up to `tolerated` tenths.
  ForcingSearch(const PencilMarks& grid, const Powers& powers, StopCheck& stop, int tolerated)
      : grid_(grid), powers_(powers), stop_(stop), tolerated_(tolerated) {}

  // It supposes things of these `digits` only.
  void try_all(Digits digits) {
    if (!powers_.dynamic && !try_static_chains()) return;
    for (int cell = 0; cell < grid_.cell_count(); ++cell)
      if (count(grid_.marks[cell]) > (powers_.dynamic ? 1 : 2)) try_cell(cell, digits);
  }

  // The best lead to each conclusion, in order of rank, and otherwise as they were found.
  std::vector<Lead> leads() const {
    std::vector<Lead> kept;
    for (int index = 0; const Lead& lead : found_)
      if (best_[id_of(lead.conclusion)] == ++index && lead.rank.tenths <= ceiling_)
        kept.push_back(lead);
    std::ranges::stable_sort(kept, {}, &Lead::rank);
    return kept;
  }

  // A lead from an earlier grid, if it holds on this one.
  std::optional<Lead> retry(Lead lead) {
    const Split& split = lead.split;
    int cases = 0;
    bool holds = true;
    split.each_case(grid_, [&](Claim supposed) {
      ++cases;
      holds = holds && grid_.has(supposed.cell, supposed.digit) &&
              (split.form == Form::kContradiction
                   ? outcome(supposed).absurd
                   : outcome(supposed).reached(lead.conclusion.holds).has(lead.conclusion));
    });
    if (!holds || !cases) return {};
    lead.rank = rank_of(split, length_of(split, lead.conclusion));
    return lead;
  }

  Argument argue(const Lead& lead) {
    Argument argument{lead.split.form, {lead.conclusion}, {}, lead.split.unit, lead.rank.tenths};
    each_branch(lead, [&](const Trail& trail, std::initializer_list<int> ends) {
      for (Fact& fact : argument.branches.emplace_back(trail.branch(ends))) {
        if (fact.cause != Cause::kNested) continue;
        const Lemma& lemma = trail.lemma(fact);
        fact.nested = std::make_shared<Argument>(
            ForcingSearch(*lemma.grid, *powers_.nested, stop_, 0).argue(lemma.lead));
      }
    });
    return argument;
  }

  // The candidates of an earlier grid, `before`, that a lead needs to be gone.
  std::vector<Claim> grounds(const Lead& lead, const PencilMarks& before) {
    Candidates needed;
    std::vector<Claim> all;
    const auto note = [&](Claim claim) {
      if (grid_.has(claim.cell, claim.digit) || needed.has(claim)) return;
      needed.add(claim);
      all.emplace_back(claim.cell, claim.digit, false);
    };
    lead.split.each_case(before, note);
    each_branch(lead, [&](const Trail& trail, std::initializer_list<int> ends) {
      trail.each_inference(ends, [&](const Inference& each) { each_ground(before, each, note); });
    });
    return all;
  }

 private:
  const Outcome& outcome(Claim supposed) {
    outcomes_.resize(kClaims);
    auto& known = outcomes_[id_of(supposed)];
    if (!known) known = std::make_unique<Outcome>(grid_, supposed, powers_, stop_);
    return *known;
  }

  template <typename Visit>
  void each_branch(const Lead& lead, Visit&& visit) {
    lead.split.each_case(grid_, [&](Claim supposed) {
      const Outcome& result = outcome(supposed);
      if (lead.split.form == Form::kContradiction)
        visit(result.trail, {result.clash().first, result.clash().second});
      else
        visit(result.trail, {result.trail.find(lead.conclusion)});
    });
  }

  // The implication graph tells which static searches will succeed. True if the cases are to be
  // tried: contradictions go first, and cover the cases of two.
  bool try_static_chains() {
    Implications graph(grid_);
    while (graph.deepen()) stop_.tick(64);
    if (powers_.contradictions)
      graph.refuted().each([&](Claim claim) { try_contradiction(claim); });
    if (!powers_.cases || !found_.empty()) return false;
    denied_by_.resize(kCandidates);
    graph.present().each([&](Claim claim) {
      denied_by_[candidate_of(claim)] = graph.follow(graph.rivals_of(claim));
    });
    return true;
  }

  // A digit's places in a unit are tried once, from the first of them.
  void try_cell(int cell, Digits digits) {
    const Digits marks = grid_.marks[cell];
    for (const int digit : Members{marks & digits}) {
      const Claim claim{cell, digit, true};
      if (powers_.dynamic) try_contradiction(claim);
      if (powers_.denials) try_contradiction(!claim);
      if (!powers_.cases) continue;
      if (powers_.denials && !has_two(marks)) try_cases({Form::kDouble, claim});
      for (const auto [unit, position] : grid_.seats(cell)) {
        const Positions positions = grid_.positions[unit][digit];
        if (lowest(positions) == position && !has_one(positions))
          try_cases({Form::kUnit, claim, unit});
      }
    }
    if (powers_.cases) try_cases({Form::kCell, {cell, lowest(marks), true}});
  }

  void try_contradiction(Claim supposed) {
    if (outcome(supposed).absurd)
      offer({Form::kContradiction, supposed}, !supposed);
    else if (!powers_.cases)
      outcomes_[id_of(supposed)].reset();  // so that the next one finds its memory in the cache
  }

  // Whether the cases of a static split deny any one candidate, as they do if they place one.
  bool may_agree(const Split& split) const {
    Candidates shared = denied_by_[candidate_of(split.claim)];
    split.each_case(grid_,
                    [&](Claim supposed) { shared = shared & denied_by_[candidate_of(supposed)]; });
    return !shared.empty();
  }

  // A nested search looks for denials only.
  void try_cases(const Split& split) {
    if (!powers_.dynamic && !may_agree(split)) return;
    const Outcome& first = outcome(split.claim);
    for (const bool holds : {true, false}) {
      if (holds && !powers_.base_tenths) continue;
      Candidates shared = first.reached(holds);
      split.each_case(grid_, [&](Claim supposed) {
        if (!shared.empty()) shared = shared & outcome(supposed).reached(holds);
      });
      if (shared.empty()) continue;
      stop_.tick(first.trail.size());
      for (int index = 0; index < first.trail.size(); ++index)
        if (const Claim claim = first.trail.claim(index); claim.holds == holds && shared.has(claim))
          offer(split, claim);
    }
  }

  int length_of(const Split& split, Claim conclusion) {
    int length = 0;
    each_branch({{}, split, conclusion}, [&](const Trail& trail, std::initializer_list<int> ends) {
      const int* end = ends.begin();
      length += ends.size() == 1 ? trail.length(end[0]) : trail.length(end[0], end[1]);
    });
    return length;
  }

  Rank rank_of(const Split& split, int length) const {
    return Rank::of(powers_.base_tenths, length, split.form);
  }

  // The depths are at hand, and often show that the lengths need not be counted.
  void offer(const Split& split, Claim conclusion) {
    best_.resize(kClaims);
    int& best = best_[id_of(conclusion)];
    const auto is_kept = [&](Rank rank) {
      return rank.tenths <= ceiling_ && (!best || rank < found_[best - 1].rank);
    };
    int depth = 0;
    each_branch({{}, split, conclusion}, [&](const Trail& trail, std::initializer_list<int> ends) {
      for (const int end : ends) depth += trail.depth(end);
    });
    if (!is_kept(rank_of(split, depth))) return;
    const Rank rank = rank_of(split, length_of(split, conclusion));
    if (!is_kept(rank)) return;
    found_.push_back({rank, split, conclusion});
    best = static_cast<int>(found_.size());
    ceiling_ = std::min(ceiling_, std::max(tolerated_, rank.tenths));
  }

  const PencilMarks& grid_;
  const Powers& powers_;
  StopCheck& stop_;
  const int tolerated_;
  int ceiling_ = kNoCeiling;                        // no lead above it is kept
  std::vector<Candidates> denied_by_;               // by candidate, in a static search
  std::vector<std::unique_ptr<Outcome>> outcomes_;  // by claim
  std::vector<Lead> found_;
  std::vector<int> best_;  // by conclusion: the number of its best lead in `found_`, from 1
};

// The shortest go first, and so are the first to be followed. A lemma that needs none of the
// trail's denials is left out: it would be a step of its own.
inline bool add_lemmas(const PencilMarks& before, const PencilMarks& now, const Powers& nested,
                       Trail& trail, StopCheck& stop) {
  ForcingSearch search(now, nested, stop, kNoCeiling);
  search.try_all(now.all_digits());
  std::shared_ptr<const PencilMarks> kept;
  for (const Lead& lead : search.leads()) {
    std::vector<Claim> grounds = search.grounds(lead, before);
    if (grounds.empty()) continue;
    if (!kept) kept = std::make_shared<PencilMarks>(now);
    trail.add_lemma({lead, kept, std::move(grounds)});
  }
  return bool(kept);
}

}  // namespace gridproof::ladder::GEOMETRY
