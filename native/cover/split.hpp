// Search-space splitting: cuts the top off the search tree, so that the subtrees below can be
// counted apart. Knuth's estimator says how many parts are worth making.
#pragma once

#include <algorithm>
#include <vector>

#include "cover/estimate.hpp"

namespace gridproof::cover {

class Split {
 public:
  Split(const Matrix& matrix, const Part& within, StopCheck& stop)
      : links_(matrix, within), stop_(stop) {}

  // The moves that lead to each part. Dead ends are left out.
  std::vector<Part> run() {
    if (!links_.propagate(stop_)) return {};
    // Each part begins by linking the whole matrix, which must stay a small share of its time.
    const double nodes_per_part = kNodesPerPart + 4.0 * links_.matrix().entry_count();
    const double affordable = kMaxLinkedCells / (1 + links_.matrix().entry_count());
    const double most = std::clamp(affordable, kFewestParts, kMostParts);
    const double nodes = estimate_nodes(links_, kProbes, kMaxProbeWork, 0, stop_);
    cut(std::clamp(nodes / nodes_per_part, kFewestParts, most));
    return std::move(parts_);
  }

 private:
  static constexpr double kNodesPerPart = 1 << 18, kMaxLinkedCells = 1 << 25;
  static constexpr double kFewestParts = 16, kMostParts = 2048;
  static constexpr std::size_t kMaxMoves = 1024;  // also bounds the recursion
  static constexpr int kProbes = 64;
  static constexpr std::int64_t kMaxProbeWork = 10'000'000;

  // Cuts the position into about `wanted` parts, as if each way of an item were as large.
  void cut(double wanted) {
    if (!links_.propagate(stop_)) return;
    if (!is_worth_cutting(wanted)) {
      parts_.push_back(moves_);
      return;
    }
    const Links::Mark mark = links_.mark();
    const int item = links_.tightest_item(), option = links_.first_option(item);
    const double share = wanted / links_.ways(item);
    moves_.push_back(option);
    links_.choose(option);
    cut(share);
    links_.undo(mark);
    moves_.back() = ~option;
    links_.exclude(option);
    cut(wanted - share);
    moves_.pop_back();
  }

  bool is_worth_cutting(double wanted) {
    if (wanted <= 1 || links_.is_solved() || parts_.size() >= 4 * kMostParts) return false;
    const int ways = links_.ways(links_.tightest_item());
    // A fresh item gives a part for each way: that must be nearer to `wanted` than 1 is, in ratio.
    const bool is_fresh = !moves_.empty() && moves_.back() >= 0;
    return moves_.size() + ways <= kMaxMoves && !(is_fresh && wanted * wanted < ways);
  }

  Links links_;
  StopCheck& stop_;
  Part moves_;
  std::vector<Part> parts_;
};

}  // namespace gridproof::cover
