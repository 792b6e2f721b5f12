// Knuth's estimator of the size of a search tree: the mean of random descents, in which each node
// is weighted by the odds against reaching it.
//
// Most of the variance lies near the leaves, where most descents die. So a descent may end at a
// position whose whole subtree a table can count in `table_nodes`.
#pragma once

#include "common/random.hpp"
#include "cover/table_count.hpp"

namespace gridproof::cover {

// It stops after `most_probes`, or once it has done `most_work`, in the unit of `Links::work`.
inline double estimate_nodes(Links& links, int most_probes, std::int64_t most_work,
                             std::uint64_t table_nodes, StopCheck& stop) {
  constexpr int kWorkPerTableNode = 8, kFirstTableOptions = 1024;
  constexpr std::int64_t kAlwaysPays = std::int64_t{1} << 62;
  if (!links.propagate(stop) || links.is_solved()) return 0;
  const Links::Mark root = links.mark();
  Packer packer(links.matrix());
  int table_options = table_nodes ? kFirstTableOptions : -1;  // larger positions were too much
  const auto whole_subtree = [&]() -> std::uint64_t {
    if (links.live_count() > table_options) return 0;
    const auto table = packer.pack_if_it_pays(links, kAlwaysPays);
    if (!table) return 0;
    const std::uint64_t nodes = TableCount(*table, stop, ~std::uint64_t{0}, table_nodes).nodes();
    most_work -= nodes * kWorkPerTableNode;
    if (nodes < table_nodes) return nodes;
    table_options = links.live_count() * 3 / 4;
    return 0;
  };
  Random random(0);
  double nodes = 0;
  int probes = 0;
  do {
    for (double odds = 1; links.propagate(stop) && !links.is_solved(); nodes += odds) {
      if (const std::uint64_t below = whole_subtree()) {
        nodes += odds * below;
        break;
      }
      const int item = links.tightest_item(), ways = links.ways(item);
      const bool take = random.below(ways) == 0;
      odds *= take ? ways : ways / (ways - 1.0);
      take ? links.choose(links.first_option(item)) : links.exclude(links.first_option(item));
    }
    links.undo(root);
  } while (++probes < most_probes && links.work() < most_work);
  return nodes / probes;
}

}  // namespace gridproof::cover
