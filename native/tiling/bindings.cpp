#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <set>
#include <stdexcept>
#include <variant>

#include "common/released.hpp"
#include "tiling/bitboard.hpp"
#include "tiling/mosaic.hpp"
#include "tiling/sweep.hpp"

namespace nb = nanobind;

namespace gridproof::tiling {
namespace {

using Numbers = std::vector<int>;
using Pairs = std::vector<std::pair<int, int>>;
using Prices = std::vector<std::tuple<int, Cost, Cost>>;
using Ranges = std::vector<std::pair<int, std::optional<int>>>;

void require(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(rule);
}

void check_option(const Layout& layout, const Numbers& items) {
  const auto kinds = std::ranges::lower_bound(items, layout.cells);
  require(std::ranges::is_sorted(items) && kinds != items.begin() && items.front() >= 0 &&
              items.back() < layout.cells + std::ssize(layout.bounds) &&
              std::adjacent_find(items.begin(), kinds) == kinds,
          "an option is its different cells and then its kinds, in order");
}

Layout make_layout(int cells, const Ranges& bounds, nb::list options, const Pairs& edges) {
  require(cells >= 0, "the number of cells is negative");
  std::vector<Bounds> kinds;
  for (auto [low, high] : bounds) {
    require(0 <= low && low <= high.value_or(low), "bounds are in order, from 0");
    kinds.push_back({low, high.value_or(Bounds::kNoMost)});
  }
  Layout layout(cells, std::move(kinds));
  for (auto [first, second] : edges) {
    require(0 <= first && first < second && second < cells, "an edge is two cells, in order");
    layout.join(first, second);
  }
  for (nb::handle option : options) {
    if (PyErr_CheckSignals()) throw nb::python_error();  // a large board takes a second
    const auto items = nb::cast<Numbers>(option);
    check_option(layout, items);
    layout.add_option(items);
  }
  return layout;
}

// The bitboard search with the narrowest word that holds the board.
class AnyBitboard {
 public:
  explicit AnyBitboard(const Layout& layout) : search_(narrowest(layout)) {}

  Word count(const Numbers& laid, Word limit, nb::handle deadline) const {
    return run_released(deadline, [&](StopCheck& stop) {
      return std::visit([&](auto& search) { return search.count(laid, limit, stop); }, search_);
    });
  }

 private:
  using Search = std::variant<Bitboard<Word>, Bitboard<DoubleWord>>;

  static Search narrowest(const Layout& layout) {
    if (Bitboard<Word>::suits(layout)) return Bitboard<Word>(layout);
    require(Bitboard<DoubleWord>::suits(layout), "the layout is too large for a bitboard");
    return Bitboard<DoubleWord>(layout);
  }

  Search search_;
};

void make_mosaic(Mosaic* place, const Layout& layout, const Prices& prices) {
  require(prices.size() == layout.bounds.size(), "each kind has a price");
  std::vector<Kind> kinds;
  for (auto [size, price, bonus] : prices) kinds.push_back({size, price, bonus});
  for (int option = 0; option < layout.option_kinds.size(); ++option) {
    const Items own = layout.option_kinds[option];
    require(own.size() == 1 && kinds[own[0]].size == std::ssize(layout.option_cells[option]),
            "each option has one kind, and that kind's size");
  }
  new (place) Mosaic(layout, std::move(kinds));
}

bool fill(Mosaic& mosaic, const Numbers& cells, std::size_t width, nb::handle deadline) {
  const std::set<int> each(cells.begin(), cells.end());
  require(!cells.empty() && each.size() == cells.size() && *each.begin() >= 0 &&
              *each.rbegin() < mosaic.cells(),
          "a window is some different cells of the board");
  return run_released(deadline, [&](StopCheck& stop) { return mosaic.fill(cells, width, stop); });
}

}  // namespace
}  // namespace gridproof::tiling

NB_MODULE(tiling, module) {
  using namespace gridproof;
  using namespace gridproof::tiling;

  nb::class_<Layout>(module, "Layout")
      .def(nb::new_(&make_layout))
      .def_ro("span", &Layout::span)
      .def_prop_ro("suits_bitboard", &Bitboard<DoubleWord>::suits);
  nb::class_<AnyBitboard>(module, "Bitboard")
      .def(nb::init<const Layout&>())
      .def("count", &AnyBitboard::count);
  module.def("sweep", [](const Layout& layout, std::size_t memory, nb::handle deadline) {
    return run_released(deadline, [&](StopCheck& stop) { return sweep(layout, memory, stop); });
  });
  nb::class_<Mosaic>(module, "Mosaic")
      .def("__init__", make_mosaic, nb::keep_alive<1, 2>())
      .def("fill", fill)
      .def("options", &Mosaic::options)
      .def_ro_static("EDGE", &Beam::kEdge);
}
