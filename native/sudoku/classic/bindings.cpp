#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>

#include "common/buffer.hpp"
#include "common/released.hpp"
#include "sudoku/classic/check.hpp"
#include "sudoku/classic/generate.hpp"
#include "sudoku/classic/grid.hpp"
#include "sudoku/classic/restart_search.hpp"
#include "sudoku/classic/solve.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace gridproof::sudoku::classic {
namespace {

void solve_boards(Boards boards, std::int64_t limit, Buffer<std::uint8_t> solutions,
                  Buffer<std::int64_t> counts, nb::handle deadline,
                  std::optional<Buffer<std::uint8_t>> others, int guess_budget) {
  const std::size_t bytes = counts.size() * kCells;
  const auto cells = view(boards, bytes);
  Answers answers{view(counts, counts.size()), view(solutions, bytes), {}};
  if (others) answers.others = view(*others, bytes);
  run_released(deadline,
               [&](StopCheck& stop) { solve(cells, limit, answers, guess_budget, stop); });
}

// A call of a few microseconds has no time for buffers, so this one takes and makes `bytes`.
nb::tuple solve_board(nb::bytes board, std::int64_t limit, nb::handle deadline) {
  if (board.size() != kCells) throw nb::value_error("a board has 81 cells");
  const std::span cells(static_cast<const std::uint8_t*>(board.data()), kCells);
  std::int64_t count;
  std::uint8_t grids[2][kCells];
  const Answers answers{{&count, 1}, grids[0], grids[1]};
  run_released(deadline,
               [&](StopCheck& stop) { solve(cells, limit, answers, kGuessBudget, stop); });
  nb::list solutions;
  for (int i = 0; i < 2 && i < count; ++i) solutions.append(nb::bytes(grids[i], kCells));
  return nb::make_tuple(count, solutions);
}

void count_boards(Boards boards, std::int64_t limit, Buffer<std::int64_t> total,
                  nb::handle deadline) {
  const auto cells = view(boards, boards.size() / kCells * kCells);
  std::int64_t& sum = view(total, 1).front();
  run_released(deadline, [&](StopCheck& stop) { add_counts(cells, limit, sum, stop); });
}

int check_boards(Boards boards, Buffer<std::uint8_t> valid) {
  const auto cells = view(boards, valid.size() * kCells);
  const auto answers = view(valid, valid.size());
  nb::gil_scoped_release released;
  return check(cells, answers);
}

int grade_boards(Boards puzzles, Boards answers, Buffer<std::uint8_t> verdicts) {
  const std::size_t bytes = verdicts.size() * kCells;
  const auto clues = view(puzzles, bytes), digits = view(answers, bytes);
  const auto found = view(verdicts, verdicts.size());
  nb::gil_scoped_release released;
  return grade(clues, digits, found);
}

void generate_boards(std::uint64_t seed, std::uint64_t first, Boards images, int fewest_clues,
                     Buffer<std::uint8_t> puzzles, Buffer<std::uint8_t> solutions,
                     nb::handle deadline) {
  const Request request{seed, view(images, kCells), fewest_clues};
  const std::size_t bytes = puzzles.size() / kCells * kCells;
  const auto clues = view(puzzles, bytes), digits = view(solutions, bytes);
  run_released(deadline, [&](StopCheck& stop) { generate(request, first, clues, digits, stop); });
}

}  // namespace
}  // namespace gridproof::sudoku::classic

NB_MODULE(classic, module) {
  using namespace gridproof::sudoku::classic;
  module.attr("LANES") = kLanes;
  module.def("solve", solve_boards, "boards"_a.noconvert(), "limit"_a, "solutions"_a.noconvert(),
             "counts"_a.noconvert(), "deadline"_a, "others"_a.noconvert() = nb::none(),
             "guess_budget"_a = kGuessBudget);
  module.def("solve_one", solve_board);
  module.def("add_counts", count_boards, "boards"_a.noconvert(), "limit"_a, "total"_a.noconvert(),
             "deadline"_a);
  module.def("generate", generate_boards, "seed"_a, "first"_a, "images"_a.noconvert(),
             "fewest_clues"_a, "puzzles"_a.noconvert(), "solutions"_a.noconvert(), "deadline"_a);
  module.def("check", check_boards, "boards"_a.noconvert(), "valid"_a.noconvert());
  module.def("grade", grade_boards, "puzzles"_a.noconvert(), "answers"_a.noconvert(),
             "verdicts"_a.noconvert());
}
