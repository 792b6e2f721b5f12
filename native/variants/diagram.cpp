#include "variants/diagram.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

namespace gridproof::variants {

constexpr std::size_t kMostNodes = 500'000, kMostSets = 4096;

Diagram unrolled(const Automaton& automaton) {
  const std::size_t length = automaton.cells.size();
  std::vector<std::vector<int>> reached(length + 1);
  std::vector<int> node(automaton.moves.size(), -1);  // for each state, in the layer at hand
  const auto for_each_move = [&](int state, auto&& visit) {
    for (Digits digit = 1; const int next : automaton.moves[state]) {
      if (next >= 0) visit(next, digit);
      digit <<= 1;
    }
  };
  reached[0] = {0};
  for (std::size_t layer = 0, nodes = 0; layer < length; ++layer) {
    for (const int state : reached[layer]) {
      for_each_move(state, [&](int next, Digits) {
        if (std::exchange(node[next], 0) < 0) reached[layer + 1].push_back(next);
      });
    }
    for (const int state : reached[layer + 1]) node[state] = -1;
    if ((nodes += reached[layer + 1].size()) > kMostNodes) {
      throw std::length_error("an automaton is past the limit of 500,000 states over its cells");
    }
  }

  Diagram diagram{automaton.cells, -1, {0, 0}, {}};
  auto& edges = diagram.edges;
  for (const int state : automaton.accepting) node[state] = 0;
  for (std::size_t layer = length; layer-- > 0;) {
    std::vector<int> earlier(node.size(), -1);
    for (const int state : reached[layer]) {
      const std::size_t first = edges.size();
      for_each_move(state, [&](int next, Digits digit) {
        if (node[next] < 0) return;
        const auto twin =
            std::ranges::find(edges.begin() + first, edges.end(), node[next], &Diagram::Edge::to);
        (twin != edges.end() ? *twin : edges.emplace_back(Diagram::Edge{node[next], 0})).digits |=
            digit;
      });
      if (edges.size() == first) continue;
      earlier[state] = diagram.starts.size() - 1;
      diagram.starts.push_back(edges.size());
    }
    node = std::move(earlier);
  }
  diagram.root = node[0];
  return diagram;
}

// It is enough that each set leads to one node, and that any digit of an accepted set can be last.
std::optional<std::vector<Digits>> accepted_sets(const Diagram& diagram) {
  struct Arrival {
    int node;
    Digits last;  // the digits that can end every order of the rest
  };
  std::map<Digits, Arrival> layer{{0, {diagram.root, 0}}};
  for (std::size_t step = 0; step < diagram.cells.size(); ++step) {
    std::map<Digits, Arrival> next;
    for (const auto& [set, from] : layer) {
      for (const auto [to, digits] : diagram.edges_of(from.node)) {
        for (Digits rest = digits & ~set; rest; rest &= rest - 1) {
          Arrival& arrival = next.try_emplace(set | lowest(rest), Arrival{to, 0}).first->second;
          if (arrival.node != to || next.size() > kMostSets) return std::nullopt;
          if (from.last == set) arrival.last |= lowest(rest);
        }
      }
    }
    layer = std::move(next);
  }
  std::vector<Digits> sets;
  for (const auto& [set, arrival] : layer) {
    if (arrival.last != set) return std::nullopt;
    sets.push_back(set);
  }
  return sets;
}

}  // namespace gridproof::variants
