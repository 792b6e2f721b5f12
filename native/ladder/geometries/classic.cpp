// The techniques for classic 9×9, and their bindings.
#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#define GEOMETRY classic
#include "common/buffer.hpp"
#include "common/released.hpp"
#include "ladder/ladder.hpp"
#include "ladder/solve_path.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace gridproof::ladder::classic {
namespace {

// The `index`-th of `boards`.
Climber grid_at(const Boards& boards, std::size_t index) {
  if (boards.size() < (index + 1) * kCells) throw nb::value_error("a board has 81 cells");
  const std::span<const std::uint8_t, kCells> cells(boards.data() + index * kCells, kCells);
  if (std::ranges::max(cells) > 9) throw nb::value_error("a cell holds at most 9");
  return Climber(cells, {});
}

void make_grid(Climber* grid, Boards cells, std::optional<std::array<Digits, kCells>> allowed) {
  new (grid) Climber(grid_at(cells, 0));
  for (int cell = 0; cell < kCells && allowed; ++cell)
    for (const int digit : Members{grid->marks[cell] & ~(*allowed)[cell]})
      grid->remove(cell, digit);
}

void rate_boards(Boards boards, Buffer<const std::int64_t> solutions,
                 std::vector<std::string_view> names, Buffer<std::uint8_t> tenths,
                 Buffer<std::int8_t> techniques, Buffer<double> minutes, nb::handle deadline) {
  const auto counts = view(solutions, tenths.size());
  const auto hardest = view(techniques, tenths.size());
  const auto times = view(minutes, tenths.size());
  run_released(deadline, [&](StopCheck& stop) {
    for (std::size_t index = 0; index < tenths.size(); ++index) {
      if (counts[index] != 1) continue;
      const SolvePath path(grid_at(boards, index), stop);
      const auto name = std::ranges::find(names, path.technique);
      tenths.data()[index] = path.tenths;
      times[index] = path.minutes;
      if (path.solved && name != names.end()) hardest[index] = name - names.begin();
    }
  });
}

// The candidates as a record has them, in JSON: `["12", "", ...]`.
nb::str marks_text(const std::array<Marks, kCells>& all_marks) {
  struct Item {
    std::array<char, 15> text;
    std::uint8_t length;
  };
  static const auto kItems = [] {
    std::array<Item, 1 << kDigits> items{};  // by the marks
    for (Digits marks = 0; Item& item : items) {
      item.text[item.length++] = '"';
      for (const int index : Members{marks++}) item.text[item.length++] = '1' + index;
      for (const char end : {'"', ',', ' '}) item.text[item.length++] = end;
    }
    return items;
  }();
  std::array<char, kCells * sizeof(Item)> text;
  text[0] = '[';
  std::size_t length = 1;
  for (const Marks marks : all_marks) {
    const Item& item = kItems[marks / 2 % kItems.size()];
    std::memcpy(&text[length], &item, sizeof item);
    length += item.length;
  }
  text[length - 2] = ']';
  return nb::str(text.data(), length - 1);
}

nb::tuple as_text(std::span<const std::uint8_t> digits, const std::array<Marks, kCells>& marks) {
  if (digits.size() != kCells) throw nb::value_error("a board has 81 cells");
  std::array<char, kCells> board;
  for (int cell = 0; cell < kCells; ++cell) board[cell] = ".123456789......"[digits[cell] % 16];
  return nb::make_tuple(nb::str(board.data(), kCells), marks_text(marks));
}

nb::list take_singles(Climber& grid, nb::dict known) {
  std::array<Cells, kDigits + 1> barred{};  // by digit: the cells that see it
  for (int cell = 0; cell < kCells; ++cell) barred[grid.digits[cell]] |= grid.peers(cell);
  nb::list taken;
  while (true) {
    Found single = full_house(grid);
    if (!single && !(single = hidden_single(grid))) return taken;
    const auto [cell, digit] = single->placements[0];
    const int unit = single->pattern.units[0];
    const nb::tuple key = nb::make_tuple(single->tenths, unit, cell, digit);
    const nb::handle words = PyDict_GetItem(known.ptr(), key.ptr());
    if (!words || !has_one(grid.empty & grid.area(unit) & ~barred[digit])) return taken;
    taken.append(nb::make_tuple(words, as_text(grid.digits, grid.marks)));
    grid.place(cell, digit);
    barred[digit] |= grid.peers(cell);
  }
}

// A quick way to pass over most puzzles that rate below a high `floor`. False says nothing.
//
// It applies all the chains below `floor` at once. Removing candidates only shortens a chain, so if
// they solve the puzzle, then solving step by step never needs anything harder.
bool surely_below(Climber grid, int floor, StopCheck& stop) {
  constexpr int kNakedPair = 30, kForcingChain = 70;
  while (floor > kForcingChain) {
    while (const Found step = grid.next_step(stop, {kNakedPair})) grid.apply(*step);
    if (!grid.empty) return true;
    const Candidates refuted = SingleSearch::refuted_below(grid, floor);
    if (refuted.empty()) break;
    refuted.each([&](Claim claim) { grid.remove(claim.cell, claim.digit); });
  }
  return false;
}

}  // namespace

void bind_grid(nb::module_& module) {
  const auto next_step = [](Climber& grid, StopCheck& stop) { return grid.next_step(stop); };
  const auto solve_path = [](const Climber& grid, int ceiling, bool nested, StopCheck& stop) {
    return SolvePath(Climber(grid), stop, {ceiling, nested});
  };
  nb::class_<Climber>(module, "Grid")
      .def("__init__", make_grid, "cells"_a.noconvert(), "allowed"_a = nb::none())
      .def_prop_ro("digits",
                   [](const Climber& grid) { return nb::bytes(grid.digits.data(), kCells); })
      .def_ro("marks", &Grid::marks)
      .def("apply", &Grid::apply)
      .def("take_singles", take_singles)
      .def("each_rung", stoppable<const Climber&>(&Climber::each_rung))
      .def("next_step", stoppable<Climber&>(next_step))
      .def("solve_path", stoppable<const Climber&, int, bool>(solve_path))
      .def("surely_below", stoppable<const Climber&, int>(surely_below));
  module.def("as_text", [](nb::bytes digits, const std::array<Marks, kCells>& marks) {
    return as_text({static_cast<const std::uint8_t*>(digits.data()), digits.size()}, marks);
  });
  module.def("rate", rate_boards, "boards"_a.noconvert(), "solutions"_a.noconvert(), "names"_a,
             "tenths"_a.noconvert(), "techniques"_a.noconvert(), "minutes"_a.noconvert(),
             "deadline"_a);
}

}  // namespace gridproof::ladder::classic
