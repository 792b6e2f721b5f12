// The Python module: deductions, puzzles, and the grid of any puzzle.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/set.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "common/buffer.hpp"
#include "common/released.hpp"
#include "ladder/chains/argument.hpp"
#include "ladder/solver.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace gridproof::ladder {

void bind_clue(nb::module_& module);
namespace classic {
void bind_grid(nb::module_& module);
}

namespace {

using Pairs = std::vector<std::pair<int, int>>;

std::pair<int, int> pair_of(Candidate candidate) { return {candidate.cell, candidate.digit}; }

Pairs pairs(const auto& items) {
  Pairs all;
  for (const auto [first, second] : items) all.emplace_back(first, second);
  return all;
}

nb::object as_int(const CellSet& cells) {
  nb::object number = nb::int_(cells.word(0));
  for (int index = 1; index < CellSet::kWords; ++index)
    if (cells.word(index)) number |= nb::int_(cells.word(index)) << nb::int_(64 * index);
  return number;
}

nb::list cell_sets(const Deduction& deduction) {
  nb::list sets;
  for (const CellSet& cells : deduction.pattern.cells) sets.append(as_int(cells));
  return sets;
}

std::optional<std::pair<Pairs, int>> equation_of(const Deduction& deduction) {
  if (!deduction.equation) return {};
  return std::pair{pairs(deduction.equation->terms), deduction.equation->total};
}

std::optional<std::pair<int, int>> supposed_by(const Deduction& deduction) {
  if (!deduction.supposed) return {};
  return pair_of(*deduction.supposed);
}

Pairs conclusions_of(const Argument& argument) {
  Pairs all;
  for (const Claim claim : argument.conclusions) all.push_back(pair_of(claim.candidate()));
  return all;
}

nb::tuple scope_of(const Fact& fact) {
  return nb::make_tuple(as_int(fact.scope_cells), fact.scope_digits);
}

void bind_arguments(nb::module_& module) {
  nb::enum_<Form>(module, "Form")
      .value("X_CYCLE", Form::kXCycle)
      .value("Y_CYCLE", Form::kYCycle)
      .value("CYCLE", Form::kCycle)
      .value("X_CHAIN", Form::kXChain)
      .value("CHAIN", Form::kChain)
      .value("DOUBLE", Form::kDouble)
      .value("CELL", Form::kCell)
      .value("UNIT", Form::kUnit)
      .value("CONTRADICTION", Form::kContradiction);
  nb::enum_<Cause>(module, "Cause")
      .value("SUPPOSED", Cause::kSupposed)
      .value("CELL", Cause::kCell)
      .value("UNIT", Cause::kUnit)
      .value("INTERSECTION", Cause::kIntersection)
      .value("HIDDEN_PAIR", Cause::kHiddenPair)
      .value("NAKED_PAIR", Cause::kNakedPair)
      .value("X_WING", Cause::kXWing)
      .value("NESTED", Cause::kNested)
      .value("CLUE", Cause::kClue);
  nb::class_<Fact>(module, "Fact")
      .def_prop_ro("candidate", [](const Fact& fact) { return pair_of(fact.claim.candidate()); })
      .def_prop_ro("holds", [](const Fact& fact) { return fact.claim.holds; })
      .def_ro("cause", &Fact::cause)
      .def_ro("unit", &Fact::unit)
      .def_ro("detail", &Fact::detail)
      .def_prop_ro("scope", scope_of)
      .def_ro("parents", &Fact::parents)
      .def_prop_ro("nested", [](const Fact& fact) { return fact.nested.get(); });
  nb::class_<Argument>(module, "Argument")
      .def_ro("form", &Argument::form)
      .def_prop_ro("conclusions", conclusions_of)
      .def_ro("branches", &Argument::branches)
      .def_ro("unit", &Argument::unit);
}

void bind_deductions(nb::module_& module) {
  using Self = const Deduction&;
  nb::class_<Deduction>(module, "Deduction")
      .def_ro("technique", &Deduction::technique)
      .def_ro("tenths", &Deduction::tenths)
      .def_prop_ro("placements", [](Self self) { return pairs(self.placements); })
      .def_prop_ro("removals", [](Self self) { return pairs(self.removals); })
      .def_prop_ro("cells", cell_sets)
      .def_prop_ro("digits", [](Self self) { return self.pattern.digits; })
      .def_prop_ro("units", [](Self self) { return self.pattern.units; })
      .def_prop_ro("variant", [](Self self) { return self.pattern.variant; })
      .def_prop_ro("argument", [](Self self) { return self.pattern.argument.get(); })
      .def_ro("clues", &Deduction::clues)
      .def_prop_ro("equation", equation_of)
      .def_prop_ro("supposed", supposed_by)
      .def_ro("lines", &Deduction::lines);
  nb::class_<SolvePath>(module, "SolvePath")
      .def_ro("tenths", &SolvePath::tenths)
      .def_ro("technique", &SolvePath::technique)
      .def_ro("used", &SolvePath::used)
      .def_ro("minutes", &SolvePath::minutes)
      .def_ro("solved", &SolvePath::solved)
      .def_ro("proves_unique", &SolvePath::proves_unique);
}

void make_puzzle(Puzzle* puzzle, int cell_count, int digit_count,
                 std::vector<std::pair<UnitKind, std::vector<int>>> kinds_and_cells,
                 std::vector<std::shared_ptr<const Clue>> clues) {
  std::vector<Unit> units;
  for (auto& [kind, cells] : kinds_and_cells) units.push_back({kind, std::move(cells)});
  new (puzzle) Puzzle(cell_count, digit_count, std::move(units), std::move(clues));
}

void bind_puzzle(nb::module_& module) {
  nb::enum_<UnitKind>(module, "UnitKind")
      .value("BOX", UnitKind::kBox)
      .value("ROW", UnitKind::kRow)
      .value("COLUMN", UnitKind::kColumn)
      .value("OTHER", UnitKind::kOther);
  nb::class_<Puzzle>(module, "Puzzle")
      .def("__init__", make_puzzle, "cell_count"_a, "digit_count"_a, "units"_a, "clues"_a);
}

void make_grid(Solver* grid, std::shared_ptr<const Puzzle> puzzle, Boards cells,
               std::optional<std::vector<Digits>> allowed) {
  new (grid) Solver(std::move(puzzle), {cells.data(), cells.size()},
                    allowed ? std::span(*allowed) : std::span<Digits>());
}

bool is_candidate(const Solver& grid, int cell, int digit) {
  const Puzzle& puzzle = grid.puzzle();
  if (cell < 0 || cell >= puzzle.cell_count || digit < 1 || digit > puzzle.digit_count)
    throw nb::value_error("the puzzle has no such cell, or no such digit");
  return grid.view().marks[cell] & bit(digit);
}

void place_candidate(Solver& grid, int cell, int digit) {
  if (!is_candidate(grid, cell, digit)) throw nb::value_error("the digit is not a candidate there");
  grid.place(cell, digit);
}

void remove_candidate(Solver& grid, int cell, int digit) {
  if (is_candidate(grid, cell, digit)) grid.remove(cell, digit);
}

void apply_deduction(Solver& grid, const Deduction& deduction) {
  for (const auto [cell, digit] : deduction.removals) remove_candidate(grid, cell, digit);
  for (const auto [cell, digit] : deduction.placements) place_candidate(grid, cell, digit);
}

void bind_solver(nb::module_& module) {
  using Self = const Solver&;
  const auto digits = [](Self grid) {
    return nb::bytes(grid.view().digits.data(), grid.puzzle().cell_count);
  };
  const auto marks = [](Self grid) {
    const std::span<const Digits> all = grid.view().marks;
    return std::vector(all.begin(), all.end());
  };
  const auto next_step = [](Solver& grid, StopCheck& stop) { return grid.next_step(stop); };
  const auto solve_path = [](Self grid, int ceiling, bool nested, StopCheck& stop) {
    return grid.solve_path(stop, {ceiling, nested});
  };
  nb::class_<Solver>(module, "PuzzleGrid")
      .def("__init__", make_grid, "puzzle"_a, "cells"_a.noconvert(), "allowed"_a = nb::none())
      .def_prop_ro("digits", digits)
      .def_prop_ro("marks", marks)
      .def("copy", [](Self grid) { return grid; })
      .def("place", place_candidate)
      .def("remove", remove_candidate)
      .def("apply", apply_deduction)
      .def("each_rung", stoppable<Self>(&Solver::each_rung))
      .def("next_step", stoppable<Solver&>(next_step))
      .def("solve_path", stoppable<Self, int, bool>(solve_path))
      .def("advance", stoppable<Solver&, int>(&Solver::advance));
}

}  // namespace
}  // namespace gridproof::ladder

NB_MODULE(ladder, module) {
  using namespace gridproof::ladder;
  bind_arguments(module);
  bind_deductions(module);
  classic::bind_grid(module);
  bind_clue(module);
  bind_puzzle(module);
  bind_solver(module);
}
