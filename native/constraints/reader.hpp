// Reads the tuples of constraints/kinds.py, and checks what the kernels rely on.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "constraints/constraints.hpp"

namespace gridproof::constraints {

namespace nb = nanobind;

constexpr int kMaxWeight = 1 << 24;
constexpr std::int64_t kMaxTotal = std::int64_t{1} << 48;

inline void require(bool holds, const char* message) {
  if (!holds) throw nb::value_error(message);
}

class Reader {
 public:
  Reader(int cell_count, int digit_count) : cell_count_(cell_count), digit_count_(digit_count) {
    require(within({cell_count}, 1, kMostRoom.cells), "there must be 1 to 640 cells");
    require(within({digit_count}, 1, kMostRoom.digits), "there must be 1 to 32 digits");
  }

  Constraints read(nb::list distincts, nb::list sums, nb::list tables, nb::list automata) const {
    return {cell_count_,
            digit_count_,
            each(distincts, &Reader::distinct),
            each(sums, &Reader::sum),
            each(tables, &Reader::table),
            each(automata, &Reader::automaton)};
  }

  Automaton automaton(const nb::tuple& fields) const {
    Automaton automaton{cells(fields[0]), nb::cast<std::vector<std::vector<int>>>(fields[1]),
                        nb::cast<std::vector<int>>(nb::list(nb::object(fields[2])))};
    const int last = std::ssize(automaton.moves) - 1;
    require(last >= 0 && within(automaton.accepting, 0, last), "an automaton lacks a state");
    for (const auto& moves : automaton.moves) {
      require(std::ssize(moves) == digit_count_ && within(moves, -1, last),
              "an automaton needs a state or -1 for each digit");
    }
    return automaton;
  }

  Cells cells(nb::handle numbers) const {
    auto list = nb::cast<Cells>(numbers);
    require(within(list, 0, cell_count_ - 1), "a constraint has a cell that does not exist");
    return list;
  }

 private:
  // As a plain tuple, a named one gives its fields without a call of `__getitem__`.
  template <typename Kind>
  std::vector<Kind> each(nb::list list, Kind (Reader::*read_one)(const nb::tuple&) const) const {
    std::vector<Kind> all;
    all.reserve(list.size());
    for (const nb::handle fields : list)
      all.push_back((this->*read_one)(nb::cast<nb::tuple>(fields)));
    return all;
  }

  Distinct distinct(const nb::tuple& fields) const { return {cells(fields[0])}; }

  Sum sum(const nb::tuple& fields) const {
    Sum sum{cells(fields[0]), nb::cast<std::vector<int>>(fields[1]),
            nb::cast<std::int64_t>(fields[2])};
    require(has_no_repeat(sum.cells), "a sum has a cell twice");
    require(sum.weights.size() == sum.cells.size(), "a sum needs a weight for each cell");
    require(within(sum.weights, -kMaxWeight, kMaxWeight) && !std::ranges::count(sum.weights, 0),
            "a sum has a weight of 0, or one that is too large");
    sum.total = std::clamp(sum.total, -kMaxTotal, kMaxTotal);  // out of reach either way
    return sum;
  }

  Table table(const nb::tuple& fields) const {
    Table table{nb::cast<int>(fields[0]), nb::cast<int>(fields[1]),
                nb::cast<std::vector<Digits>>(fields[2])};
    require(within({table.first, table.second}, 0, cell_count_ - 1),
            "a constraint has a cell that does not exist");
    require(std::ssize(table.supports) == digit_count_, "a table needs a mask for each digit");
    return table;
  }

  template <typename Numbers = std::initializer_list<int>>
  static bool within(const Numbers& numbers, int least, int most) {
    return std::ranges::all_of(numbers,
                               [&](int number) { return least <= number && number <= most; });
  }

  int cell_count_, digit_count_;
};

}  // namespace gridproof::constraints
