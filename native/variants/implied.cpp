#include "variants/implied.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace gridproof::variants {
namespace {

inline constexpr double SHORT = 5;
inline constexpr double CLIQUE = 8;
inline constexpr double SAME = 5;

// Cells with a known total.
struct Area {
  CellSet cells;
  std::int64_t total = 0;
};

// The houses, in runs that do not overlap: the rows, the columns, the boxes and so on.
std::vector<std::vector<CellSet>> families(const Model& model) {
  std::vector<std::vector<CellSet>> runs;
  CellSet covered;
  for (const Cells& house : model.houses) {
    const CellSet cells = set_of(house);
    if (runs.empty() || (covered & cells).any()) {
      runs.emplace_back();
      covered.reset();
    }
    runs.back().push_back(cells);
    covered |= cells;
  }
  return runs;
}

// Unions of a family's houses: all of them up to 9 houses, and otherwise those of neighbours.
std::vector<Area> regions(const Model& model) {
  const int house_total = model.size * (model.size + 1) / 2;
  std::vector<Area> unions;
  for (const auto& houses : families(model)) {
    const std::size_t first = unions.size();
    std::size_t extended = first;
    for (const CellSet& house : houses) {
      const std::size_t end = unions.size();
      for (std::size_t i = extended; i < end; ++i) {
        unions.push_back({unions[i].cells | house, unions[i].total + house_total});
      }
      unions.push_back({house, house_total});
      if (houses.size() > 9) extended = end;
    }
  }
  return unions;
}

}  // namespace

std::vector<Sum> implied_sums(const Model& model, const std::vector<Sum>& sums) {
  std::vector<std::pair<Area, const Cells*>> tiles;
  std::set<Cells> known;
  for (const Sum& sum : sums) {
    if (std::ranges::count(sum.weights, 1) != std::ssize(sum.cells)) continue;
    tiles.push_back({{set_of(sum.cells), sum.total}, &sum.cells});
    Cells key = sum.cells;
    std::ranges::sort(key);
    known.insert(key);
  }
  std::vector<Sum> implied;
  if (tiles.empty()) return implied;
  std::vector<int> inside(tiles.size());
  for (const Area& region : regions(model)) {
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      inside[i] = 0;
      for (const int cell : *tiles[i].second) inside[i] += region.cells[cell];
    }
    for (const int percent : {100, 51, 50, 1}) {
      Area taken;
      for (std::size_t i = 0; i < tiles.size(); ++i) {
        const auto& [tile, cells] = tiles[i];
        if (inside[i] * 100 < percent * std::ssize(*cells) || (taken.cells & tile.cells).any())
          continue;
        taken.cells |= tile.cells;
        taken.total += tile.total;
      }
      const CellSet rest = region.cells ^ taken.cells;
      const int count = rest.count();
      if (count >= model.size || taken.cells.none()) continue;
      Sum sum{{}, {}, region.total - taken.total};
      for (int cell = 0; cell < model.area(); ++cell) {
        if (!rest[cell]) continue;
        sum.cells.push_back(cell);
        sum.weights.push_back(region.cells[cell] ? 1 : -1);
      }
      const bool one_sign = std::ranges::count(sum.weights, 1) % std::max(count, 1) == 0;
      if (count > SHORT &&
          !(one_sign && (count <= SAME || (count <= CLIQUE && model.all_differ(sum.cells)))))
        continue;
      if (known.insert(sum.cells).second) implied.push_back(std::move(sum));
    }
  }
  return implied;
}

}  // namespace gridproof::variants
