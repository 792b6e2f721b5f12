// The implication graph of a grid as bit sets: what static chains can show, but not how.
//
// It answers for a small part of the cost of a search with a trail, and so spares most of those.
// A chain goes on from a denial only by a strong link. So the graph has a node just for each
// candidate that has one, a hinge. Its edges lead to the candidates that its denial rules out.
#pragma once

#include <vector>

#include "techniques/chains/candidates.hpp"

namespace gridproof::techniques {

class Implications {
 public:
  explicit Implications(const PencilMarks& grid, Links links = {true, true})
      : grid_(grid), links_(links), present_(grid) {
    edges_.reserve(192);
    for (int cell = 0; cell < kCells && links.in_cells; ++cell)
      if (const Digits marks = grid.marks[cell]; has_two(marks))
        link({cell, lowest(marks), true}, {cell, lowest(marks & (marks - 1)), true});
    for (int unit = 0; unit < kUnits && links.strong_in_units; ++unit)
      for (const int digit : Members{pairs_among(grid.positions[unit])}) {
        const Positions both = grid.positions[unit][digit];
        link({kCellAt[unit][lowest(both)], digit, true},
             {kCellAt[unit][lowest(both & (both - 1))], digit, true});
      }
  }

  Links links() const { return links_; }
  const Candidates& present() const { return present_; }
  const Candidates& hinges() const { return hinges_; }

  // The candidates that one rules out by a weak link.
  Candidates rivals_of(Claim claim) const {
    Candidates all = rivals(claim) & present_;
    if (!links_.in_cells)
      for (const int digit : Members{grid_.marks[claim.cell]})
        all.remove({claim.cell, digit, true});
    return all;
  }

  // The candidates that one is strongly linked to.
  Candidates partners_of(Claim claim) const {
    Candidates all;
    follow(grid_, {claim.cell, claim.digit, false}, links_, [&](const Inference& found) {
      all.add(found.claim);
      return false;
    });
    return all;
  }

  // Breadth-first search: the fewest strong links that lead from the denial of some candidates to
  // that of any one of `goal`, or more than `most`.
  int distance(Candidates denied, const Candidates& goal, int most) const {
    Candidates unfollowed = hinges_;
    for (int links = 0;; ++links) {
      if (denied.meets(goal)) return links;
      const Candidates next = denied & unfollowed;
      if (links >= most || next.empty()) return most + 1;
      unfollowed = unfollowed - next;
      next.each([&](Claim hinge) { denied |= edges_of(hinge); });
    }
  }

  // Takes the transitive closure, for the two calls below.
  void close() {
    Candidates closed;
    hinges_.each([&](Claim hinge) {
      Candidates all = edges_of(hinge), unfollowed = hinges_;
      unfollowed.remove(hinge);
      for (Candidates next; !(next = all & unfollowed).empty();)
        next.each([&](Claim other) {
          if (!unfollowed.has(other)) return;
          unfollowed.remove(other);
          all |= edges_of(other);
          if (closed.has(other)) unfollowed = unfollowed - edges_of(other);
        });
      edges_[slot_[hinge.candidate()]] = all;
      closed.add(hinge);
    });
  }

  // The candidates that are false if this one is true.
  Candidates denied_by(Claim claim) const {
    Candidates all = rivals_of(claim);
    (all & hinges_).each([&](Claim hinge) { all |= edges_of(hinge); });
    return all;
  }

  // The candidates that lead to their own denial: each is false whether some hinge is or not.
  Candidates refuted() const {
    Candidates all;
    hinges_.each([&](Claim hinge) { all |= edges_of(hinge) & rivals_of(hinge); });
    return all;
  }

 private:
  const Candidates& edges_of(Claim hinge) const { return edges_[slot_[hinge.candidate()]]; }

  void link(Claim one, Claim other) {
    for (const auto& [denied, placed] : {std::pair{one, other}, std::pair{other, one}}) {
      if (!hinges_.has(denied)) {
        hinges_.add(denied);
        slot_[denied.candidate()] = edges_.size();
        edges_.emplace_back();
      }
      edges_[slot_[denied.candidate()]] |= rivals_of(placed);
    }
  }

  const PencilMarks& grid_;
  const Links links_;
  const Candidates present_;
  Candidates hinges_;
  std::array<std::uint16_t, kCandidates> slot_;  // by hinge: its index in `edges_`
  std::vector<Candidates> edges_;
};

}  // namespace gridproof::techniques
