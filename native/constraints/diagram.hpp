// An automaton, unrolled over its cells into a multi-valued decision diagram.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "constraints/constraints.hpp"

namespace gridproof::constraints {

// It has a layer of edges for each cell. Every path from the root is accepted, and ends in node 0.
struct Diagram {
  struct Edge {
    int from, to;
    Digits digits;
  };
  Cells cells;
  std::vector<std::vector<Edge>> layers;  // each in order of `from`
  int nodes;
  int root;  // -1 if there is no path
};

// A diagram's paths, listed as tuples of digits.
struct Tuples {
  Cells cells;
  int digit_count, count, words;
  // For each place and digit, `words` words with a bit for each tuple that has it there. Lines with
  // the same automaton share them.
  std::shared_ptr<std::uint64_t[]> bits;
};

constexpr std::size_t kMostCells = 1000, kMostSets = 4096;
constexpr int kMostNodes = 500'000, kMostTuples = 20'000;
constexpr std::size_t kMostProduct = 1 << 19;  // states times sets of digits

// Depth-first, with a memo. A node is a state with a history: the number of digits read or, if
// repeats are to be left out, their set.
class Unroller {
 public:
  Unroller(const Automaton& automaton, bool without_repeats)
      : automaton_(automaton),
        without_repeats_(without_repeats),
        histories_(without_repeats ? 1 << automaton.moves[0].size() : automaton.cells.size()),
        nodes_(automaton.moves.size() * histories_, kUnseen),
        ends_(automaton.moves.size(), -1),
        diagram_{automaton.cells, {}, 1, -1} {
    diagram_.layers.resize(automaton.cells.size());
    for (const int state : automaton.accepting) ends_[state] = 0;
  }

  Diagram run() && {
    diagram_.root = node(0, 0, 0);
    return std::move(diagram_);
  }

 private:
  static constexpr int kUnseen = -2;

  // -1 if no path from it is accepted.
  int node(std::size_t layer, int state, Digits read) {
    if (layer == automaton_.cells.size()) return ends_[state];
    int& known = nodes_[state * histories_ + (without_repeats_ ? read : layer)];
    return known != kUnseen ? known : known = new_node(layer, state, read);
  }

  int new_node(std::size_t layer, int state, Digits read) {
    Diagram::Edge edges[kMostRoom.digits], *end = edges;
    const auto& moves = automaton_.moves[state];
    const Digits all = up_to(moves.size());
    for (Digits rest = without_repeats_ ? all & ~read : all; rest; rest &= rest - 1) {
      const int next = moves[std::countr_zero(rest)];
      const int to = next < 0 ? -1 : node(layer + 1, next, read | lowest_bit(rest));
      if (to < 0) continue;
      const auto edge = std::ranges::find(edges, end, to, &Diagram::Edge::to);
      if (edge == end) *end++ = {0, to, 0};
      edge->digits |= lowest_bit(rest);
    }
    if (end == edges) return -1;
    if (diagram_.nodes > kMostNodes) {
      throw std::length_error("an automaton is past the limit of 500,000 states over its cells");
    }
    for (auto edge = edges; edge != end; ++edge) {
      diagram_.layers[layer].push_back({diagram_.nodes, edge->to, edge->digits});
    }
    return diagram_.nodes++;
  }

  const Automaton& automaton_;
  bool without_repeats_;
  std::size_t histories_;
  std::vector<int> nodes_;  // by state and history
  std::vector<int> ends_;   // by state, after the last cell
  Diagram diagram_;
};

inline void set_run(std::uint64_t* words, unsigned first, unsigned count) {
  for (unsigned step; count > 0; first += step, count -= step) {
    step = std::min(count, 64 - first % 64);
    words[first / 64] |= ~std::uint64_t{0} >> (64 - step) << first % 64;
  }
}

inline bool can_leave_out_repeats(const Automaton& automaton) {
  const std::size_t digit_count = automaton.moves[0].size();
  return digit_count <= 9 && automaton.moves.size() << digit_count <= kMostProduct;
}

// Where the cells all differ, and there are at most 9 digits, no path repeats a digit. Filtering
// that product is much stronger than filtering the automaton and the house apart.
inline Diagram unrolled(const Automaton& automaton, bool all_differ) {
  if (automaton.cells.size() > kMostCells) {
    throw std::length_error("an automaton is past the limit of 1,000 cells");
  }
  return Unroller(automaton, all_differ && can_leave_out_repeats(automaton)).run();
}

// If the order of different digits makes no difference to a diagram, the sets that it accepts.
// It is enough that each set leads to one node, and that any digit of an accepted set can be last.
inline std::optional<std::vector<Digits>> accepted_sets(const Diagram& diagram) {
  struct Arrival {
    int node;
    Digits last;  // the digits that can end every order of the rest
  };
  std::map<Digits, Arrival> layer{{0, {diagram.root, 0}}};
  for (const auto& edges : diagram.layers) {
    std::map<Digits, Arrival> next;
    for (const auto& [set, at] : layer) {
      const auto first = std::ranges::lower_bound(edges, at.node, {}, &Diagram::Edge::from);
      for (auto edge = first; edge != edges.end() && edge->from == at.node; ++edge) {
        for (Digits rest = edge->digits & ~set; rest; rest &= rest - 1) {
          Arrival& arrival =
              next.try_emplace(set | lowest_bit(rest), Arrival{edge->to, 0}).first->second;
          if (arrival.node != edge->to || next.size() > kMostSets) return std::nullopt;
          if (at.last == set) arrival.last |= lowest_bit(rest);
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

// Nothing, if there are too many.
inline std::optional<Tuples> tuples_of(const Diagram& diagram, int digit_count) {
  const int length = diagram.cells.size();
  if (length > digit_count) return std::nullopt;
  std::vector<int> paths(diagram.nodes), first_edges(diagram.nodes);  // from each node
  paths[0] = 1;
  for (int layer = length; layer-- > 0;) {
    for (int index = diagram.layers[layer].size(); index-- > 0;) {
      const auto [from, to, digits] = diagram.layers[layer][index];
      if ((paths[from] += std::popcount(digits) * paths[to]) > kMostTuples) return std::nullopt;
      first_edges[from] = index;
    }
  }
  Tuples tuples{
      diagram.cells, digit_count, paths[diagram.root], (paths[diagram.root] + 63) / 64, {}};
  tuples.bits.reset(new std::uint64_t[length * digit_count * tuples.words]{});

  // The tuples that go on from a node by one digit are a run, from number `first` on.
  const auto list = [&](auto& again, int layer, int node, int first) -> void {
    const int end = first + paths[node];
    for (auto edge = &diagram.layers[layer][first_edges[node]]; first < end; ++edge) {
      for (Digits rest = edge->digits; rest; rest &= rest - 1) {
        set_run(&tuples.bits[(layer * digit_count + std::countr_zero(rest)) * tuples.words], first,
                paths[edge->to]);
        if (edge->to != 0) again(again, layer + 1, edge->to, first);
        first += paths[edge->to];
      }
    }
  };
  list(list, 0, diagram.root, 0);
  return tuples;
}

}  // namespace gridproof::constraints
