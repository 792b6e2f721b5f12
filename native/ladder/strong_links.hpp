// Skyscraper, Two-String Kite, Turbot Fish, and longer patterns of strong links on one digit.
//
// A strong link is a unit whose places for the digit fall into two ends, so that one end holds it.
// An end is a cell or, in a grouped link, the cells where a box meets a line. In a path of links,
// each link's far end sees the next one's near end, so one of the path's two ends holds the digit.
// If those see each other too, the path is a ring, and the same goes for every two ends that meet.
//
// Pattern: the near and the far end of each link; the digit; the unit of each link.
#pragma once

#include <algorithm>
#include <tuple>

#include "ladder/grid.hpp"

namespace gridproof::ladder::GEOMETRY {

struct StrongLink {
  int unit;
  Cells near, far;
  Cells near_view, far_view;  // the cells that see all of an end

  Cells places() const { return near | far; }
  bool leads_to(const StrongLink& next) const { return !(next.near & ~far_view); }
  auto operator<=>(const StrongLink&) const = default;
};

// A digit's strong links, each in both directions.
class StrongLinks : public std::vector<StrongLink> {
 public:
  explicit StrongLinks(const Geometry& grid, Cells places) : grid_(grid) {
    reserve(64);
    for (int unit = 0; unit < grid_.unit_count(); ++unit) split(unit, places & grid_.area(unit));
  }

 private:
  void split(int unit, Cells places) {
    if (count(places) < 2) return;
    if (count(places) == 2) {
      if (grid_.is_box(unit) && !has_one(grid_.units_around(places)))
        return;  // the line has the same link
      return add(unit, just(lowest(places)), without_lowest(places));
    }
    if (!grid_.is_box(unit)) return halve(unit, places, kBox);
    if (!grid_.is_square()) return;
    for (const int corner : grid_.cells_in(unit)) {
      const Seat row = grid_.seats(corner, kRow)[0], column = grid_.seats(corner, kColumn)[0];
      const Cells across = places & grid_.area(row.unit), down = places & grid_.area(column.unit);
      if ((across | down) == places) return add_cross(unit, across, down, just(corner));
    }
    halve(unit, places, kRow);
    halve(unit, places, kColumn);
  }

  // Adds a link if the places lie in just two units of a kind.
  void halve(int unit, Cells places, UnitKind kind) {
    for (int part = grid_.first(kind); part < grid_.end(kind); ++part) {
      const Cells one = places & grid_.area(part), other = places ^ one;
      if (!one) continue;
      if (!other) return;
      for (const Seat seat : grid_.seats(lowest(other), kind))
        if (!(other & ~grid_.area(seat.unit))) return add(unit, one, other);
      return;
    }
  }

  // The arms of a cross in a box (an Empty Rectangle). An arm of one cell leaves the corner out.
  void add_cross(int unit, Cells across, Cells down, Cells corner) {
    if (!(across & ~corner) || !(down & ~corner)) return;
    if (has_one(across & ~corner))
      across &= ~corner;
    else if (has_one(down & ~corner))
      down &= ~corner;
    add(unit, across, down);
  }

  void add(int unit, Cells one, Cells other) {
    if (size() + 2 >= kCells) return;  // for a set of links to fit the bits of Cells
    const Cells one_view = grid_.seeing(one), other_view = grid_.seeing(other);
    push_back({unit, one, other, one_view, other_view});
    push_back({unit, other, one, other_view, one_view});
  }

  const Geometry& grid_;
};

// Depth-first search through every path of `length` links that share no place.
class PathSearch {
 public:
  PathSearch(const Grid& grid, int length) : grid_(grid), length_(length) {}

  Found run(Digits digits) {
    for (const int digit : Members{digits}) {
      digit_ = digit;
      if (count(grid_.places[digit_]) <= 2 * length_) continue;
      const StrongLinks links(grid_, grid_.places[digit_]);
      connect(links);
      extend(links, 0, before(links.size()), grid_.places[digit_]);
    }
    return best_;
  }

 private:
  static constexpr int kLongest = 4;  // a shorter path leaves zeros at the end of its arrays

  using LinkSet = Cells;  // by index; classic Sudoku has at most 72
  using Path = std::array<StrongLink, kLongest>;
  using Numbers = std::array<int, kLongest>;
  // The lowest is taken: by rating, the most removals, the fewest groups, shape, the kinds of the
  // units, digit, units, path.
  using Rank = std::tuple<int, int, int, Numbers, Numbers, int, Numbers, Path>;

  void connect(const StrongLinks& links) {
    const Cells places = grid_.places[digit_];
    std::array<LinkSet, kCells> starting_at;
    for (const int cell : Members{places}) starting_at[cell] = 0;
    for (std::size_t index = 0; index < links.size(); ++index)
      for (const int cell : Members{links[index].near}) starting_at[cell] |= just(index);
    following_.clear();
    for (const StrongLink& link : links) {
      LinkSet next = 0;
      for (const int cell : Members{places & link.far_view & ~link.near}) next |= starting_at[cell];
      following_.push_back(next);
    }
  }

  // `outside` are the digit's places that the first `taken` links leave unused.
  void extend(const StrongLinks& links, int taken, LinkSet choices, Cells outside) {
    for (const int index : Members{choices}) {
      const StrongLink& link = links[index];
      if (link.places() & ~outside || (taken && !path_[taken - 1]->leads_to(link))) continue;
      path_[taken] = &link;
      if (taken + 1 < length_)
        extend(links, taken + 1, following_[index], outside & ~link.places());
      else if (path_[0]->unit < link.unit)
        consider(outside & ~link.places());
    }
  }

  void consider(Cells outside) {
    const StrongLink &first = *path_[0], &last = *path_[length_ - 1];
    Cells freed = outside & first.near_view & last.far_view;
    const bool is_ring = last.leads_to(first);
    if (!freed && !is_ring) return;
    int removals = count(freed);
    for (int index = 1; index < length_; ++index) {
      const StrongLink &earlier = *path_[index - 1], &after = *path_[index];
      if (is_ring) {
        if (after.unit < first.unit) return;  // the same ring, entered elsewhere
        const Cells at_joint = outside & earlier.far_view & after.near_view;
        freed |= at_joint;
        removals += count(at_joint);
      } else if (const Units around = grid_.units_around(earlier.far | after.near)) {
        freed &= ~grid_.area(highest(around));
        removals = count(freed);
      }
    }
    if (freed) offer(freed, removals);
  }

  void offer(Cells freed, int removals) {
    Path path{};
    Numbers units{}, kinds{};
    int groups = 0;
    for (int index = 0; index < length_; ++index) {
      path[index] = *path_[index];
      units[index] = path[index].unit;
      groups += count(path[index].places()) > 2;
    }
    const Numbers shape = shape_of(units);
    std::ranges::sort(units);  // the zeros go first
    for (int index = 0; index < length_; ++index) kinds[index] = kind_number(units.rbegin()[index]);
    const Kind kind = kind_of(shape, groups);
    const Rank rank{kind.tenths, -removals, groups, shape, kinds, digit_, units, path};
    if (best_ && rank >= best_rank_) return;
    Pattern pattern{.digits = {bit(digit_)}};
    for (const StrongLink& link : std::span(path).first(length_)) {
      pattern.cells.push_back(link.near);
      pattern.cells.push_back(link.far);
      pattern.units.push_back(link.unit);
    }
    best_ = kind.removes(grid_.candidates(freed, bit(digit_)), pattern);
    best_rank_ = rank;
    if (grid_.has_clues()) cite_joints(path, freed);
  }

  // The clues that join the links, and those by which the `freed` cells see two ends.
  void cite_joints(const Path& path, const Cells& freed) {
    const bool is_ring = path[length_ - 1].leads_to(path[0]);
    for (int index = 0; index < length_; ++index) {
      const StrongLink &one = path[index], &next = path[(index + 1) % length_];
      const bool is_last = index + 1 == length_;
      if (is_ring || !is_last) grid_.cite(*best_, one.far, next.near);
      if (is_ring || is_last)
        grid_.cite(*best_, freed & one.far_view & next.near_view, one.far | next.near);
    }
  }

  // 1 for a row, 2 for a column, and 0 for a box or any other unit.
  int kind_number(int unit) const { return int(grid_.kind(unit)) % 3; }

  // The kinds of the units, however the path and the board are turned.
  Numbers shape_of(const Numbers& units) const {
    std::array<Numbers, 4> views{};
    for (int index = 0; index < length_; ++index) {
      const int kind = kind_number(units[index]), back = length_ - 1 - index;
      views[0][index] = views[1][back] = kind;
      views[2][index] = views[3][back] = (3 - kind) % 3;
    }
    return std::ranges::min(views);
  }

  Kind kind_of(const Numbers& shape, int groups) const {
    const auto kinds = std::span(shape).first(length_);
    const bool has_box = std::ranges::count(kinds, 0), has_turn = std::ranges::count(kinds, 2);
    const int extra = groups ? 3 : has_box + has_turn;
    if (length_ == 4) return {"four-strong-links", 58 + extra};
    if (length_ == 3) return {"three-strong-links", 54 + extra};
    if (groups) return {"grouped-turbot-fish", 40 + extra};
    return {has_box ? "turbot-fish" : has_turn ? "two-string-kite" : "skyscraper", 40 + extra};
  }

  const Grid& grid_;
  const int length_;
  int digit_ = 0;
  std::vector<LinkSet> following_;  // by link: those with a near cell that its far end sees
  std::array<const StrongLink*, kLongest> path_{};
  Found best_;
  Rank best_rank_;
};

inline Found strong_links(const Grid& grid, const Changes& changes, int length) {
  return PathSearch(grid, length).run(changes.digits & grid.all_digits());
}

}  // namespace gridproof::ladder::GEOMETRY
