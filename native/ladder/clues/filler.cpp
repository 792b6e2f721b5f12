#include "ladder/clues/filler.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace gridproof::ladder {
namespace {

using constraints::Combinations;
using constraints::is_single;
using constraints::Range;
using constraints::range_of;
using constraints::up_to;

constexpr std::size_t kFewSets = 16;         // among more, a group nearly always fits
constexpr std::int64_t kMostWork = 200'000;  // of one filler's searches

}  // namespace

Filler::Filler(const View& view, const Piece& of) : puzzle(view.puzzle), piece(of) {
  for (const int cell : piece.cells) {
    masks_[cell] = start_[cell] = view.options(cell) >> 1;
    if (view.marks[cell]) open.push_back(cell);
  }
  prepare();
}

Filler::Filler(const Puzzle& in, const Piece& of, const Digits* options) : puzzle(in), piece(of) {
  for (const int cell : piece.cells) {
    masks_[cell] = start_[cell] = options[cell] >> 1;
    if (!is_single(masks_[cell])) open.push_back(cell);
  }
  prepare();
}

void Filler::prepare() {
  std::fill_n(supported_, std::min(open.size(), kMostSearched), 0);
  for (const Sum* sum : piece.sums) add_groups(*sum);
  if (totals_.size() == 1 && groups_.size() == 1 && groups_[0].size == open.size()) {
    const auto* combinations = Combinations::of(puzzle.digit_count, open.size());
    const std::int64_t total = totals_[0].rest / groups_[0].weight;
    has_sets_ = combinations && total * groups_[0].weight == totals_[0].rest;
    if (has_sets_) sets_ = combinations->summing_to(total, total);
  } else if (piece.sequences.size() == 1 && piece.all_differ &&
             piece.sequences[0]->diagram().cells.size() == piece.cells.size()) {
    if (const auto& sets = piece.sequences[0]->without_repeats().sets) {
      has_sets_ = true;
      sets_ = *sets;
      for (const int cell : piece.cells)
        if (!std::binary_search(open.begin(), open.end(), cell)) placed_ |= masks_[cell];
    }
  }
}

// Greedy clique cover: each group grows from the first cell that is left.
void Filler::add_groups(const Sum& sum) {
  Stack<int> left;
  std::int64_t rest = sum.total;
  for (std::size_t term = 0; term < sum.cells.size(); ++term) {
    const int cell = sum.cells[term];
    if (!is_single(masks_[cell]) || std::binary_search(open.begin(), open.end(), cell))
      left.push_back(term);
    else
      rest -= std::int64_t{sum.weights[term]} * constraints::greatest_digit(masks_[cell]);
  }
  while (left.size()) {
    Group group{grouped_.end(), 0, sum.weights[left[0]]};
    int kept = 0;
    for (const int term : left) {
      const auto sees = [&](int other) { return puzzle.sees(sum.cells[term], other); };
      if (sum.weights[term] == group.weight && group.size < puzzle.digit_count &&
          (piece.all_differ || std::ranges::all_of(group.cells(), sees))) {
        grouped_.push_back(sum.cells[term]);
        ++group.size;
      } else {
        left[kept++] = term;
      }
    }
    left.resize(kept);
    groups_.push_back(group);
  }
  totals_.push_back({groups_.size(), rest});
}

bool Filler::is_narrowed() const {
  return std::ranges::any_of(open, [&](int cell) { return masks_[cell] != start_[cell]; });
}

void Filler::restart() {
  for (const int cell : open) masks_[cell] = start_[cell];
}

bool Filler::keep(int cell, Mask digits) {
  if (!(masks_[cell] & digits)) return false;
  changed_ |= (masks_[cell] & ~digits) != 0;
  masks_[cell] &= digits;
  return true;
}

int Filler::combination_count() const {
  if (!has_sets_) return -1;
  Mask present = placed_;
  for (const int cell : open) present |= start_[cell];
  return std::ranges::count_if(sets_, [&](Mask set) {
    return !(set & ~present) && !(placed_ & ~set) &&
           std::ranges::all_of(open, [&](int cell) { return start_[cell] & set; });
  });
}

bool Filler::has_exact_diagram() const {
  return piece.all_differ && piece.sequences.size() == 1 && piece.sums.empty() &&
         piece.arcs.empty() && piece.sequences[0]->diagram().cells.size() == piece.cells.size() &&
         piece.sequences[0]->without_repeats().diagram;
}

// Arc consistency.
bool Filler::by_pairs() {
  const bool was_changed = changed_;
  bool is_changed = false;
  do {
    changed_ = false;
    for (const Arc* arc : piece.arcs) {
      Mask partners = 0;
      for (const int digit : Members{masks_[arc->first]}) partners |= arc->supports[digit];
      if (!keep(arc->second, partners)) return false;
    }
    work += piece.arcs.size();
    is_changed |= changed_;
  } while (changed_);
  changed_ = was_changed || is_changed;
  return true;
}

bool Filler::by_bounds() { return balance(groups_, totals_[0].rest, false); }

// Bounds consistency, where a group's bounds allow for its digits being different.
bool Filler::balance(std::span<const Group> terms, std::int64_t total, bool with_sets) {
  Stack<Range> ranges;
  std::int64_t above_least = total, below_most = -total;
  for (const Group& group : terms) {
    const Range range = range_of(group.cells(), masks_);
    if (range.least > range.most) return false;
    ranges.push_back(range);
    above_least -= std::int64_t{group.weight} * (group.weight > 0 ? range.least : range.most);
    below_most += std::int64_t{group.weight} * (group.weight > 0 ? range.most : range.least);
  }
  work += terms.size();
  if (above_least < 0 || below_most < 0) return false;
  for (int index = 0; const Group& group : terms) {
    const auto [least, most] = ranges[index++];
    const int step = std::abs(group.weight);
    const std::int64_t rise = (group.weight > 0 ? above_least : below_most) / step;
    const std::int64_t fall = (group.weight > 0 ? below_most : above_least) / step;
    if (std::min(rise, fall) >= std::min(most - least, puzzle.digit_count - 1)) continue;
    if (!confine(group.cells(), std::max<std::int64_t>(least, most - fall),
                 std::min<std::int64_t>(most, least + rise), with_sets))
      return false;
  }
  return true;
}

// Holds the sum of different digits between two bounds.
bool Filler::confine(std::span<const int> members, int least, int most, bool with_sets) {
  if (least > most) return false;
  if (with_sets && members.size() > 1)
    if (const auto* combinations = Combinations::of(puzzle.digit_count, members.size()))
      if (const auto sets = combinations->summing_to(least, most); sets.size() <= kFewSets)
        return fit(members, sets, 0, false);
  int others[Puzzle::kMostDigits];
  std::ranges::copy(members.subspan(1), others);
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Range rest = range_of({others, members.size() - 1}, masks_);
    const int from = std::clamp(least - rest.most, 1, puzzle.digit_count + 1);
    const int to = std::clamp(most - rest.least, 0, puzzle.digit_count);
    if (!keep(members[i], up_to(to) & ~up_to(from - 1))) return false;
    others[i] = members[i];
  }
  work += members.size();
  return true;
}

bool Filler::by_combinations() {
  for (const Confined& need : needs)
    if (!meet(need)) return false;
  return fit(open, sets_, placed_, true);
}

// Constructive disjunction: it supposes each set of digits in turn, and plays naked and hidden
// singles within it. A cell keeps what some set leaves.
bool Filler::fit(std::span<const int> members, std::span<const Mask> sets, Mask placed,
                 bool is_whole) {
  const int size = members.size();
  Mask kept[Puzzle::kMostDigits], digits[Puzzle::kMostDigits];
  Mask present = placed, wanted = placed, common = ~Mask{0};
  for (int i = 0; i < size; ++i) kept[i] = 0, present |= masks_[members[i]];
  if (is_whole)
    for (const Confined& need : needs) wanted |= bit(need.digit - 1);

  const auto can_arrange = [&](Mask set) {
    for (int i = 0; i < size; ++i) digits[i] = masks_[members[i]] & set;
    for (bool again = true; again;) {
      Mask once = 0, twice = 0, taken = 0;
      for (int i = 0; i < size; ++i) {
        twice |= once & digits[i];
        once |= digits[i];
        if (!is_single(digits[i])) continue;
        if (!digits[i] || taken & digits[i]) return false;
        taken |= digits[i];
      }
      if (once != set) return false;
      again = false;
      for (int i = 0; i < size; ++i) {
        if (is_single(digits[i])) continue;
        const Mask hidden = digits[i] & ~twice;
        const Mask left = hidden ? constraints::lowest_bit(hidden) : digits[i] & ~taken;
        again |= left != digits[i];
        digits[i] = left;
      }
    }
    return true;
  };

  bool is_found = false;
  for (const Mask set : sets) {
    if (set & ~present || wanted & ~set || !can_arrange(set & ~placed)) continue;
    for (int i = 0; i < size; ++i) kept[i] |= digits[i];
    common &= set & ~placed;
    is_found = true;
  }
  work += 1 + sets.size();
  if (is_whole) required = common;
  for (int i = 0; is_found && i < size; ++i) keep(members[i], kept[i]);
  return is_found;
}

bool Filler::by_sequences() {
  return std::ranges::all_of(piece.sequences,
                             [&](const Sequence* each) { return follow(each->diagram()); });
}

// Keeps the digits on the paths that the marks leave open.
bool Filler::follow(const constraints::Diagram& diagram) {
  if (diagram.root < 0) return false;
  constexpr std::uint8_t kReached = 1, kAlive = 3;
  std::vector<std::uint8_t> nodes(diagram.nodes);
  nodes[diagram.root] = kReached;
  const int length = diagram.cells.size();
  for (int layer = 0; layer < length; ++layer) {
    const Mask digits = masks_[diagram.cells[layer]];
    for (const auto& edge : diagram.layers[layer])
      nodes[edge.to] |= nodes[edge.from] & ((edge.digits & digits) != 0);
    work += 1 + diagram.layers[layer].size() / 8;
  }
  if (!nodes[0]) return false;
  nodes[0] = kAlive;
  for (int layer = length; layer-- > 0;) {
    const Mask digits = masks_[diagram.cells[layer]];
    Mask kept = 0;
    for (const auto& edge : diagram.layers[layer]) {
      if (nodes[edge.to] != kAlive || !nodes[edge.from] || !(edge.digits & digits)) continue;
      nodes[edge.from] = kAlive;
      kept |= edge.digits;
    }
    if (!keep(diagram.cells[layer], kept)) return false;
  }
  return true;
}

bool Filler::exclude_peers() {
  if (piece.all_differ) {
    Mask taken = 0;
    for (const int cell : piece.cells) {
      if (!is_single(masks_[cell])) continue;
      if (taken & masks_[cell]) return false;
      taken |= masks_[cell];
    }
    return std::ranges::all_of(
        open, [&](int cell) { return is_single(masks_[cell]) || keep(cell, ~taken); });
  }
  for (const int cell : piece.cells) {
    if (!is_single(masks_[cell])) continue;
    for (const int other : open)
      if (masks_[other] & masks_[cell] && puzzle.sees(cell, other) && !keep(other, ~masks_[cell]))
        return false;
  }
  work += open.size();
  return true;
}

bool Filler::meet(const Confined& need) {
  const Mask digit = bit(need.digit - 1);
  CellSet seeing = piece.area;
  int places = 0, place = 0;
  for (const int cell : open) {
    if (!(masks_[cell] & digit) || !need.places.has(cell)) continue;
    seeing &= puzzle.peers(cell);
    ++places;
    place = cell;
  }
  if (places == 1) keep(place, digit);
  return places && std::ranges::all_of(
                       open, [&](int cell) { return !seeing.has(cell) || keep(cell, ~digit); });
}

bool Filler::settle() {
  const bool is_exact = has_exact_diagram();
  if (is_exact && !has_sets_ && needs.empty())
    return follow(*piece.sequences[0]->without_repeats().diagram);
  const auto pass = [&] {
    if (!exclude_peers() || !by_pairs()) return false;
    if (has_sets_ && !by_combinations()) return false;
    if (has_sets_ && piece.sums.size() + piece.sequences.size() == 1) return true;
    for (const Confined& need : needs)
      if (!meet(need)) return false;
    for (int first = 0; const auto [end, rest] : totals_) {
      if (!balance({groups_.begin() + first, groups_.begin() + end}, rest, true)) return false;
      first = end;
    }
    return is_exact ? follow(*piece.sequences[0]->without_repeats().diagram) : by_sequences();
  };
  do {
    changed_ = false;
    if (!pass()) return false;
  } while (changed_);
  return true;
}

// Depth-first search. It tries first the digits that no filling has had, to need fewer fillings.
bool Filler::fill() {
  if (!settle()) return false;
  int chosen = -1, fewest = Puzzle::kMostDigits + 1;
  Mask saved[kMostSearched];
  for (int i = 0; i < open.size(); ++i) {
    saved[i] = masks_[open[i]];
    if (const int choices = count(saved[i]); 1 < choices && choices < fewest)
      chosen = i, fewest = choices;
  }
  if (chosen < 0 || work > kMostWork) {
    for (int i = 0; i < open.size(); ++i) supported_[i] |= saved[i];
    return true;
  }
  for (const Mask digits :
       {saved[chosen] & ~supported_[chosen], saved[chosen] & supported_[chosen]})
    for (const int digit : Members{digits}) {
      for (int i = 0; i < open.size(); ++i) masks_[open[i]] = saved[i];
      masks_[open[chosen]] = bit(digit);
      if (fill()) return true;
    }
  return false;
}

bool Filler::by_cases() {
  if (!settle()) return false;
  if (has_exact_diagram() && needs.empty()) return true;
  Mask left[kMostSearched];
  for (int i = 0; i < open.size(); ++i) left[i] = masks_[open[i]], supported_[i] = 0;
  for (int i = 0; i < open.size(); ++i)
    while (const Mask doubted = constraints::lowest_bit(left[i] & ~supported_[i])) {
      for (int j = 0; j < open.size(); ++j) masks_[open[j]] = j == i ? doubted : left[j];
      if (work > kMostWork)
        supported_[i] = left[i];
      else if (!fill() && !(left[i] &= ~doubted))
        return false;
    }
  for (int i = 0; i < open.size(); ++i) masks_[open[i]] = left[i];
  return true;
}

}  // namespace gridproof::ladder
