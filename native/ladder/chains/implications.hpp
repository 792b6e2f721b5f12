// The implication graph of a grid as bit sets: what static chains can show, but not how.
//
// It answers for a small part of the cost of a search with a trail, and so spares most of those.
// A chain goes on from a denial only by a strong link. So the graph has a node just for each
// candidate that has one, a hinge. A breadth-first search runs from all hinges at once:
//
//   reach_[links][hinge]  the candidates that its denial rules out, by at most `links` strong links
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "ladder/chains/candidates.hpp"

namespace gridproof::ladder::GEOMETRY {

class Implications {
 public:
  static constexpr int kAnyDepth = kCandidates;

  // Only these `digits` have strong links in units.
  explicit Implications(const PencilMarks& grid, Links links = {true, true},
                        Digits digits = ~Digits{0})
      : grid_(grid), links_(links), present_(grid), reach_(2) {
    hinges_.reserve(128);
    reach_[1].reserve(128);
    edges_.reserve(512);
    for (int cell = 0; cell < grid.cell_count() && links.in_cells; ++cell)
      if (const Digits marks = grid.marks[cell]; has_two(marks))
        link({cell, lowest(marks), true}, {cell, lowest(marks & (marks - 1)), true});
    for (int unit = 0; unit < grid.unit_count() && links.strong_in_units; ++unit)
      for (const int digit : Members{pairs_among(grid.positions[unit]) & digits}) {
        const Positions both = grid.positions[unit][digit];
        link({grid.cells_in(unit)[lowest(both)], digit, true},
             {grid.cells_in(unit)[lowest(both & (both - 1))], digit, true});
      }
    for (int number = 0; number < std::ssize(hinges_); ++number)
      (reach_[1][number] & hinge_set_).each([&](Claim next) {
        if (number_of(next) != number) edges_.emplace_back(number, number_of(next));
      });
  }

  // Follows one more strong link from every hinge. False if that leads to nothing new, or if there
  // is no room, which befalls only very long chains on the largest boards.
  bool deepen() {
    if (reach_.size() * hinges_.size() * sizeof(Candidates) > kMostBytes) return false;
    const std::vector<Candidates>& last = reach_.back();
    std::vector<Candidates> next = last;
    for (const auto& [from, to] : edges_) next[from] |= last[to];
    Candidates gained;
    for (std::size_t number = 0; number < next.size(); ++number)
      gained |= next[number] - last[number];
    if (gained.empty()) return false;
    reach_.push_back(std::move(next));
    return true;
  }

  Links links() const { return links_; }
  const Candidates& present() const { return present_; }
  const Candidates& hinges() const { return hinge_set_; }

  // The candidates that one rules out by a weak link.
  Candidates rivals_of(Claim claim) const {
    return rivals(grid_, claim, links_.in_cells) & present_;
  }

  // The candidates that a hinge is strongly linked to.
  const Candidates& partners_of(Claim hinge) const { return hinges_[number_of(hinge)].partners; }

  // The most strong links that have been followed.
  int depth() const { return static_cast<int>(reach_.size()) - 1; }

  // What the denial of a hinge rules out, by at least one strong link and at most `most`.
  const Candidates& reach(Claim hinge, int most) const {
    return reach_[std::min(most, depth())][number_of(hinge)];
  }

  // Whether the denial of a hinge makes another one true, by at most `most` strong links.
  bool forces(Claim denied, Claim placed, int most) const {
    const Candidates& partners = partners_of(placed);
    return partners.has(denied) || (most > 1 && reach(denied, most - 1).meets(partners));
  }

  // Some denials, and all that they lead to by at most `most` strong links.
  Candidates follow(Candidates denied, int most = kAnyDepth) const {
    if (most > 0) (denied & hinge_set_).each([&](Claim hinge) { denied |= reach(hinge, most); });
    return denied;
  }

  // The candidates that lead to their own denial, at the depth so far. Each is false whether some
  // hinge is or not.
  Candidates refuted() const {
    Candidates all;
    for (int number = 0; const Hinge& hinge : hinges_)
      all |= reach_.back()[number++] & rivals(grid_, hinge.claim, links_.in_cells);
    return all;
  }

 private:
  static constexpr std::size_t kMostBytes = 1 << 26;

  struct Hinge {
    Claim claim;
    Candidates partners = {};
  };

  int number_of(Claim hinge) const { return numbers_[candidate_of(hinge)]; }

  void link(Claim one, Claim other) {
    for (const auto& [denied, placed] : {std::pair{one, other}, std::pair{other, one}}) {
      if (!hinge_set_.has(denied)) {
        hinge_set_.add(denied);
        numbers_[candidate_of(denied)] = hinges_.size();
        hinges_.push_back({denied});
        reach_[1].emplace_back();
      }
      hinges_[number_of(denied)].partners.add(placed);
      reach_[1][number_of(denied)] |= rivals_of(placed);
    }
  }

  const PencilMarks& grid_;
  const Links links_;
  const Candidates present_;
  Candidates hinge_set_;
  std::vector<Hinge> hinges_;
  std::array<std::uint16_t, kCandidates> numbers_;  // by candidate: its index in `hinges_`
  std::vector<std::pair<int, int>> edges_;  // from a hinge to one that it denies by one link
  std::vector<std::vector<Candidates>> reach_;
};

}  // namespace gridproof::ladder::GEOMETRY
