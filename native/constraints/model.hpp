// Constraints, rewritten into the forms that propagate best. A model has the same solutions.
//
//   all-different  peers; and a house, if it holds every digit (houses.hpp)
//   sum            a cage, if its cells all differ; else groups of such cells (filters.hpp)
//   table          arcs (network.hpp)
//   automaton      a cage, if order does not matter; else up to 20,000 tuples (compact_tables.hpp);
//                  else a diagram (paths.hpp)
//
// Implied sums are added (implied.hpp).
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "constraints/combinations.hpp"
#include "constraints/constraints.hpp"
#include "constraints/diagram.hpp"

namespace gridproof::constraints {

// Cells that all differ, and between them hold one of these sets of digits.
struct Cage {
  Cells cells;
  DigitSets sets;
};

// A sum, as groups of cells that all differ and have one weight.
struct GroupedSum {
  struct Group {
    Cells cells;
    int weight;
  };
  Cells cells;
  std::vector<Group> groups;
  std::int64_t total;
};

// For each digit of one cell, those that it supports in another. Many tables share one.
using Relation = std::vector<Digits>;

// A table, in one direction.
struct Arc {
  int from, to;
  int relation;  // its place in the model's list
};

// A sum that is others added up. They are numbered from 1, the houses first, and then the stated
// sums. A negative number's is taken away.
struct ImpliedSum {
  Sum sum;
  std::vector<int> terms;
};

// The words of one length that an automaton accepts. Finding their form can take longer than a
// whole search, so lines and models share a language, in any thread.
class Language {
 public:
  using Form = std::variant<Cage, Tuples, Diagram>;  // its cells are yet to be filled in

  explicit Language(Automaton automaton) : automaton_(std::move(automaton)) {}

  int digit_count() const { return automaton_.moves[0].size(); }
  std::size_t length() const { return automaton_.cells.size(); }
  Form form(bool all_differ);

 private:
  static constexpr int kMostNodesKept = 5000;

  Form best_form(bool all_differ) const;

  Automaton automaton_;
  std::mutex mutex_;
  std::optional<Form> kept_[2];  // by whether the cells all differ
};

// Cells whose digits spell a word of the language.
struct Line {
  Cells cells;
  Language* language;
};

struct Model {
  // The automata are given as `lines`.
  Model(const Constraints& constraints, const std::vector<Line>& lines);

  Digits all_digits() const { return up_to(digit_count); }
  bool all_differ(const Cells& cells) const;
  void for_each_group(const Sum& sum, auto&& visit) const;

  int cell_count, digit_count;
  bool contradictory = false;
  Candidates candidates;
  std::vector<CellSet> peers;  // for each cell, those that must differ from it
  std::vector<Cells> houses;   // cells that hold every digit once
  std::vector<Cage> cages;
  std::vector<GroupedSum> sums;
  std::vector<Relation> relations;  // each is followed by its converse
  std::vector<Arc> arcs;
  std::vector<Tuples> tuples;
  std::vector<Diagram> diagrams;
  std::vector<ImpliedSum> leftovers;  // the innies and outies, which are among the cages and sums

 private:
  void add(const Distinct& distinct);
  void add(const Table& table);
  void add(const Sum& sum);
  void add(const Line& line);
  int place_of(const Relation& relation);
  template <typename Terms>
  void cover_by_cliques(const Sum& sum, auto&& visit) const;

  std::map<Relation, int> places_;
};

// Visits the cells and the weight of each group of a `GroupedSum`.
void Model::for_each_group(const Sum& sum, auto&& visit) const {
  if (sum.cells.size() <= 64) return cover_by_cliques<std::uint64_t>(sum, visit);
  cover_by_cliques<CellSet>(sum, visit);
}

// Greedy clique cover of a sum's terms: the largest group that it finds is taken first.
template <typename Terms>
void Model::cover_by_cliques(const Sum& sum, auto&& visit) const {
  const int size = sum.cells.size();
  Terms partners[8 * sizeof(Terms)], left{};
  for (int term = 0; term < size; ++term) {
    Terms own{};
    for (int other = 0; other < size; ++other) {
      const bool are_alike = sum.weights[term] == sum.weights[other];
      include(own, other, are_alike & peers[sum.cells[term]].has(sum.cells[other]));
    }
    partners[term] = own;
    include(left, term);
  }
  while (left) {
    Terms best{};
    for (const int seed : Members{left}) {
      Terms group{};
      include(group, seed);
      for (Terms open = left & partners[seed]; open; open &= partners[lowest(open)]) {
        include(group, lowest(open));
      }
      if (count(group) > count(best)) best = group;
      if (best == left) break;
    }
    int cells[8 * sizeof(Terms)], members = 0;
    for (const int term : Members{best}) cells[members++] = sum.cells[term];
    visit(std::span<const int>(cells, members), sum.weights[lowest(best)]);
    left ^= best;
  }
}

}  // namespace gridproof::constraints
