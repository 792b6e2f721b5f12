// Prepares a walk: arc consistency drops the values that no line can use, and an estimate of the
// search tree picks where to start and which way to go.
//
// Clues cut the search only once the walk has passed them, so the best of the 2n ways round can be
// thousands of times cheaper than the worst. The plan affects the time alone, never the count.
#pragma once

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <optional>

#include "star/values.hpp"

namespace gridproof::star {

// Keeps the values that some filling of the line uses. Returns the share of all the ways to fill
// its cells that are right.
inline double narrow_line(Domains& domains, int start) {
  const auto [a, b, c, d] = line_from(start, domains.size());
  const Word thirds = domains[c], reversed_fourths = reversed(domains[d]), seconds = domains[b];
  Word used[4] = {}, fillings = 0;
  for_each(domains[a], [&](Word first) {
    for_each(seconds & ~bit(first), [&](Word second) {
      const Word owed = line_sum(domains) - first - second, taken = bit(first) | bit(second);
      const Word others = reversed_fourths & ~reversed_bit(first) & ~reversed_bit(second);
      const Word fits = thirds & ~taken & partners(others, owed) & ~half(owed);
      if (!fits) return;
      used[0] |= bit(first);
      used[1] |= bit(second);
      used[2] |= fits;
      used[3] |= partners(reversed(fits), owed);
      fillings += std::popcount(fits);
    });
  });
  double ways = 1;
  for (int cell = 0; const int place : {a, b, c, d}) {
    domains[place] = used[cell++];
    ways *= std::popcount(domains[place]);
  }
  return fillings ? fillings / ways : 0;
}

// Takes each value that a place must hold away from the others.
inline void remove_settled(Domains& domains) {
  for (Word& settled : domains) {
    if (!std::has_single_bit(settled)) continue;
    const Word value = settled;
    for (Word& other : domains) other &= ~value;
    settled = value;
  }
}

constexpr double kOpeningCost = 200;  // in steps, since an opening starts with empty lanes

// One way round the star.
struct Route {
  int start, direction, places;

  int place(int step) const { return (start + direction * step + 2 * places) % places; }
  // The clockwise number of the route's line k.
  int line(int k) const { return place(direction > 0 ? 2 * k : 2 * k + 4) / 2; }
};

// About how many partial stars a walk meets, if lines hold or fail independently.
inline double estimate(const Domains& domains, const std::vector<double>& shares, Route route) {
  const int open = std::ranges::count_if(domains, [](Word d) { return std::popcount(d) > 1; });
  double stars = 1, total = 0;
  for (int step = 0, left = open; step < route.places - 5; ++step) {
    const int size = std::popcount(domains[route.place(step)]);
    if (size > 1) stars *= double(size) * left-- / open;
    if (step == 2) total += kOpeningCost * stars;
    if (step >= 4 && step % 2 == 0) total += stars *= shares[route.line(step / 2 - 2)];
  }
  return total;
}

// The domains, narrowed and in the order of the cheapest route; nothing if some line cannot hold.
inline std::optional<Domains> plan(Domains domains) {
  const int places = domains.size();
  std::vector<double> shares(places / 2);
  for (Domains before; before != domains;) {
    remove_settled(domains);
    before = domains;
    for (int line = 0; line < places / 2; ++line) {
      shares[line] = narrow_line(domains, 2 * line);
      if (shares[line] == 0) return std::nullopt;
    }
  }

  Route best{};
  double least = std::numeric_limits<double>::infinity();
  for (int start = 0; start < places; start += 2) {
    for (const int direction : {1, -1}) {
      const Route route{start, direction, places};
      const double cost = estimate(domains, shares, route);
      if (cost < least) best = route, least = cost;
    }
  }
  Domains ordered(places);
  for (int step = 0; step < places; ++step) ordered[step] = domains[best.place(step)];
  return ordered;
}

}  // namespace gridproof::star
