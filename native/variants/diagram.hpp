// An automaton, unrolled over its cells into a multi-valued decision diagram.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "variants/constraints.hpp"

namespace gridproof::variants {

// It has a layer of nodes for each cell. Every path from the root is accepted, and ends in node 0.
struct Diagram {
  struct Edge {
    int to;
    Digits digits;
  };
  Cells cells;
  int root;                 // -1 if there is no path
  std::vector<int> starts;  // for each node, its first edge; and then the end
  std::vector<Edge> edges;

  std::span<const Edge> edges_of(int node) const {
    return {edges.begin() + starts[node], edges.begin() + starts[node + 1]};
  }
};

Diagram unrolled(const Automaton& automaton);

// If the order of different digits makes no difference to a diagram, the sets that it accepts.
std::optional<std::vector<Digits>> accepted_sets(const Diagram& diagram);

}  // namespace gridproof::variants
