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

#include <algorithm>
#include <cstdint>
#include <map>
#include <mutex>
#include <numeric>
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

  std::map<Relation, int> places_;
};

// Visits the cells and the weight of each group of a `GroupedSum`.
// Greedy clique cover: the largest group that it finds is taken first.
void Model::for_each_group(const Sum& sum, auto&& visit) const {
  int terms[kMostRoom.cells], lists[2][kMostRoom.cells], *best = lists[0], *group = lists[1];
  std::span<int> left(terms, sum.cells.size());
  std::iota(left.begin(), left.end(), 0);
  while (!left.empty()) {
    std::size_t best_size = 0;
    int weight = 0;
    for (const int seed : left) {
      std::size_t size = 0;
      group[size++] = sum.cells[seed];
      CellSet common = peers[sum.cells[seed]];
      for (const int term : left) {
        if (!common[sum.cells[term]] || sum.weights[term] != sum.weights[seed]) continue;
        group[size++] = sum.cells[term];
        common &= peers[sum.cells[term]];
      }
      if (size <= best_size) continue;
      std::swap(best, group);
      best_size = size;
      weight = sum.weights[seed];
      if (size == left.size()) break;
    }
    const std::span<const int> cells(best, best_size);
    visit(cells, weight);
    const auto is_taken = [&](int term) { return std::ranges::count(cells, sum.cells[term]); };
    left = {left.begin(), std::remove_if(left.begin(), left.end(), is_taken)};
  }
}

}  // namespace gridproof::constraints
