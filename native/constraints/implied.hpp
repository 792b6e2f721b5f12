// Sums that follow from the stated ones and from the houses. They only speed up the search.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "constraints/constraints.hpp"
#include "constraints/model.hpp"

namespace gridproof::constraints {

constexpr std::size_t kMostTilings = 4;
constexpr std::size_t kMostMerged = 32;  // sums whose pairs are tried

inline bool is_plain(const Sum& sum) {
  return std::ranges::count(sum.weights, 1) == std::ssize(sum.cells);
}

// The squared z-score of a sum's total, were the digits random. It prunes more the higher that is.
class Extremity {
 public:
  Extremity(int digit_count, std::int64_t total) : digits_(digit_count), twice_offset_(2 * total) {}

  Extremity(const Model& model, const Sum& sum) : Extremity(model.digit_count, sum.total) {
    model.for_each_group(sum, [&](auto cells, int weight) { add_group(cells.size(), weight); });
  }

  void add_group(int count, int weight) {
    twice_offset_ -= std::int64_t{count} * weight * (digits_ + 1);
    spread_ += count * (digits_ - count);
    ++groups_;
  }

  int groups() const { return groups_; }

  double score() const {
    const double offset = twice_offset_;
    return 3 * offset * offset / std::max(spread_ * (digits_ + 1), 1);
  }

 private:
  int digits_, groups_ = 0, spread_ = 0;
  std::int64_t twice_offset_;
};

// Gives a sum these cells. Those in `plus` are added, and the others taken away.
inline void assign(Sum& sum, const CellSet& cells, const CellSet& plus) {
  sum.cells.resize(count(cells));
  sum.weights.resize(sum.cells.size());
  for (int term = 0; const int cell : Members{cells}) {
    sum.cells[term] = cell;
    sum.weights[term++] = plus.has(cell) ? 1 : -1;
  }
}

// Cells with a known total.
struct Area {
  CellSet cells;
  int count;
  std::int64_t total;
  int number = 0;  // of a house or a stated sum, as in `ImpliedSum`
};

// Areas that do not overlap.
struct Tiling {
  CellSet covered;
  std::vector<Area> tiles;
};

// First fit, so houses that are stated family by family give a tiling for each family.
inline void add_tile(std::vector<Tiling>& tilings, const Cells& cells, std::int64_t total,
                     int number) {
  const Area tile{CellSet::of(cells), int(cells.size()), total, number};
  auto tiling = std::ranges::find_if(
      tilings, [&](const Tiling& each) { return !(each.covered & tile.cells); });
  if (tiling == tilings.end()) {
    if (tilings.size() == kMostTilings) return;
    tiling = tilings.emplace(tiling);
  }
  tiling->covered |= tile.cells;
  tiling->tiles.push_back(tile);
}

// Tries unions of disjoint houses against a tiling by sums.
class Leftovers {
 public:
  explicit Leftovers(const Model& model) : model_(model) {}

  void collect(const Tiling& houses, const Tiling& sums) {
    houses_ = &houses.tiles;
    sums_ = &sums.tiles;
    sizes_.assign(sums.tiles.size() / kLanes + 1, Counts{});
    inside_ = sizes_;
    overlaps_.assign(houses.tiles.size(), sizes_);
    bare_.clear();
    for (const Area& house : houses.tiles) bare_.push_back(count(house.cells & ~sums.covered));
    for (std::size_t i = 0; i < sums.tiles.size(); ++i) {
      const Area& sum = sums.tiles[i];
      sizes_[i / kLanes][i % kLanes] = sum.count;
      for (std::size_t house = 0; house < houses.tiles.size(); ++house) {
        overlaps_[house][i / kLanes][i % kLanes] = count(houses.tiles[house].cells & sum.cells);
      }
    }
    extend(0, 0);
  }

  // Each implied sum takes time at every guess. Those on a few cells, or on cells that all differ,
  // repay it; of the others, only the few that are most extreme for their number of groups.
  std::vector<ImpliedSum> worthwhile() && {
    for (auto& [rank, sum] : ranked_) sure_.push_back(std::move(sum));
    return std::move(sure_);
  }

  std::set<CellSet> known;  // the cells of sums that need no second look

 private:
  // A number of cells for each sum of the tiling, a lane each.
  static constexpr std::size_t kLanes = 8;
  using Counts = std::int16_t __attribute__((vector_size(2 * kLanes)));

  // Which sums are taken away: those with all their cells in the union, most, half, or any.
  enum Share { kAll, kMost, kHalf, kAny };

  Counts is_taken(std::size_t block, Share share) const {
    const Counts inside = inside_[block], outside = sizes_[block] - inside;
    const Counts has_enough[] = {outside == 0, inside > outside, inside >= outside, inside > 0};
    return has_enough[share] & (inside > 0);
  }

  static int total_of(Counts counts) {
    std::int16_t total = 0;
    for (std::size_t lane = 0; lane < kLanes; ++lane) total += counts[lane];
    return total;
  }

  // The cells that taking them away leaves of the sums: inside the union, and sticking out.
  std::pair<int, int> left_of_sums(Share share) const {
    Counts innies{}, outies{};
    for (std::size_t i = 0; i < sizes_.size(); ++i) {
      innies += inside_[i] & ~is_taken(i, share);
      outies += (sizes_[i] - inside_[i]) & is_taken(i, share);
    }
    return {total_of(innies), total_of(outies)};
  }

  // A union grows by any later house that is joined to it; among more than 9, only by the next.
  // That misses those whose parts only a later house joins: they seldom help. `bare` of the union's
  // cells are in no sum.
  void extend(std::size_t first, int bare) {
    for (std::size_t next = first; next < houses_->size(); ++next) {
      if (bare + bare_[next] <= model_.digit_count && (union_.empty() || is_joined(next))) {
        for (std::size_t i = 0; i < inside_.size(); ++i) inside_[i] += overlaps_[next][i];
        union_.push_back(&(*houses_)[next]);
        try_shares(bare + bare_[next]);
        extend(next + 1, bare + bare_[next]);
        union_.pop_back();
        for (std::size_t i = 0; i < inside_.size(); ++i) inside_[i] -= overlaps_[next][i];
      }
      if (houses_->size() > 9 && first > 0) break;
    }
  }

  // Whether a sum lies partly in the union and partly in this house. If none does, the two together
  // leave just what each of them leaves.
  bool is_joined(std::size_t house) const {
    Counts shared{};
    for (std::size_t i = 0; i < inside_.size(); ++i)
      shared |= (inside_[i] > 0) & (overlaps_[house][i] > 0);
    return total_of(shared);
  }

  void try_shares(int bare) {
    const auto fits = [&](auto left) {
      return bare + left.first + left.second <= model_.digit_count;
    };
    if (!fits(left_of_sums(kMost))) return;  // no other share leaves fewer
    std::pair last{-1, -1};
    for (const Share share : {kAll, kMost, kHalf, kAny}) {
      const auto left = left_of_sums(share);
      if (left != last && fits(left)) take_away(share, bare + left.first, left.second);
      last = left;
    }
  }

  void take_away(Share share, int innies, int outies) {
    const Area* taken[kMostRoom.cells + 1];
    std::size_t count = 0;
    for (std::size_t block = 0; block < sizes_.size(); ++block) {
      const Counts lanes = is_taken(block, share);
      for (std::size_t lane = 0; lane < kLanes && block * kLanes + lane < sums_->size(); ++lane) {
        taken[count] = &(*sums_)[block * kLanes + lane];
        count += lanes[lane] & 1;
      }
    }
    std::int64_t total = 0;
    for (const Area* house : union_) total += house->total;
    for (const Area* sum : std::span(taken, count)) total -= sum->total;

    Extremity at_most(model_.digit_count, total);  // fewer groups make it no less extreme
    at_most.add_group(innies, 1);
    at_most.add_group(outies, -1);
    if (innies && outies && !may_be_ranked(innies + outies, at_most)) return;

    CellSet plus, minus;
    for (const Area* house : union_) plus |= house->cells;
    for (const Area* sum : std::span(taken, count)) minus |= sum->cells;
    if (!known.insert(plus ^ minus).second) return;
    assign(offer_.sum, plus ^ minus, plus);
    offer_.sum.total = total;
    offer_.terms.clear();
    for (const Area* house : union_) offer_.terms.push_back(house->number);
    for (const Area* sum : std::span(taken, count)) offer_.terms.push_back(-sum->number);
    judge_offer();
  }

  static bool may_be_ranked(int count, const Extremity& extremity) {
    return count <= 5 || extremity.score() >= 5;
  }

  void judge_offer() {
    const int count = offer_.sum.cells.size();
    const Extremity extremity(model_, offer_.sum);
    if (count <= 3 || extremity.groups() == 1) {
      if (count < model_.digit_count) sure_.push_back(offer_);
    } else if (may_be_ranked(count, extremity)) {
      ranked_.emplace(extremity.groups() - extremity.score(), offer_);
      if (std::ssize(ranked_) > model_.digit_count) ranked_.erase(std::prev(ranked_.end()));
    }
  }

  const Model& model_;
  const std::vector<Area>*houses_ = nullptr, *sums_ = nullptr;
  std::vector<Counts> sizes_;
  std::vector<std::vector<Counts>> overlaps_;  // the cells that each house shares with each sum
  std::vector<int> bare_;                      // those that it shares with none
  std::vector<const Area*> union_;             // the houses at hand
  std::vector<Counts> inside_;                 // the cells that they share with each sum
  ImpliedSum offer_;
  std::vector<ImpliedSum> sure_;
  std::multimap<double, ImpliedSum> ranked_;
};

// "Innies and outies". Disjoint houses have a known total. Taking away sums that
// nearly tile them leaves a sum of the cells that are not covered, less those that stick out.
inline std::vector<ImpliedSum> innies_and_outies(const Model& model, const std::vector<Sum>& sums) {
  Leftovers leftovers(model);
  std::vector<Tiling> by_houses, by_sums;
  int number = 0;
  for (const Cells& house : model.houses) {
    add_tile(by_houses, house, model.digit_count * (model.digit_count + 1) / 2, ++number);
  }
  for (const Sum& sum : sums) {
    ++number;
    if (!is_plain(sum)) continue;
    add_tile(by_sums, sum.cells, sum.total, number);
    leftovers.known.insert(CellSet::of(sum.cells));
  }
  for (const Tiling& houses : by_houses) {
    for (const Tiling& tiling : by_sums) leftovers.collect(houses, tiling);
  }
  return std::move(leftovers).worthwhile();
}

// Sums added together, where that groups their cells better: two high sums that cross the
// same houses cannot both have the high digits.
// Greedy agglomeration. Merging independent sums cannot raise their joint extremity, so any gain
// comes from the new groups.
inline std::vector<Sum> merged_sums(const Model& model, const std::vector<Sum>& sums) {
  constexpr double kLeastGain = 0.5;
  struct Part {
    Sum sum;
    CellSet cells;
    double extremity, gain;
    std::array<CellSet, 2> halves;
  };
  std::vector<Part> parts, offers;
  const auto add_part = [&](const Part& part) {
    for (const Part& other : parts) {
      if (part.cells & other.cells) continue;
      const CellSet cells = part.cells | other.cells;
      Sum sum{{}, {}, part.sum.total + other.sum.total};
      assign(sum, cells, cells);
      const double joint = Extremity(model, sum).score();
      const double gain = joint - part.extremity - other.extremity;
      if (gain > kLeastGain)
        offers.push_back({std::move(sum), cells, joint, gain, {part.cells, other.cells}});
    }
    parts.push_back(part);
  };
  for (const Sum& sum : sums) {
    const bool is_long = sum.cells.size() >= 4 && std::ssize(sum.cells) <= model.digit_count;
    if (is_long && is_plain(sum) && !model.all_differ(sum.cells) && parts.size() < kMostMerged) {
      add_part({sum, CellSet::of(sum.cells), Extremity(model, sum).score(), 0, {}});
    }
  }
  std::vector<Sum> merged;
  while (!offers.empty()) {
    const Part best = *std::ranges::max_element(offers, {}, &Part::gain);
    const auto is_used = [&](const CellSet& cells) {
      return std::ranges::count(best.halves, cells);
    };
    std::erase_if(parts, [&](const Part& part) { return is_used(part.cells); });
    std::erase_if(offers,
                  [&](const Part& offer) { return std::ranges::any_of(offer.halves, is_used); });
    add_part(best);
    merged.push_back(best.sum);
  }
  return merged;
}

}  // namespace gridproof::constraints
