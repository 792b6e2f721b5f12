#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include "chains/forcing.hpp"
#include "chains/single.hpp"
#include "common/released.hpp"

namespace nb = nanobind;
using namespace gridproof;
using namespace gridproof::chains;

namespace {

enum class Search { kSingle, kNishio, kMultiple, kDynamic, kDynamicPlus };

Grid grid_of(const Marks& marks) {
  for (const unsigned digits : marks)
    if (digits & ~kAllDigits) throw nb::value_error("marks use the bits 1 to 9");
  return Grid(marks);
}

std::vector<Claim> refuted(const Marks& marks, int tenths, nb::handle deadline) {
  const Grid grid = grid_of(marks);
  return run_released(deadline,
                      [&](StopCheck& stop) { return SingleSearch(grid, stop).refuted(tenths); });
}

std::optional<Argument> find(const Marks& marks, Search search, nb::handle deadline) {
  const Grid grid = grid_of(marks);
  return run_released(deadline, [&](StopCheck& stop) {
    const auto force = [&](Powers powers) { return ForcingSearch(grid, powers, stop).run(); };
    switch (search) {
      case Search::kNishio:
        return force(kNishio);
      case Search::kMultiple:
        return force(kMultiple);
      case Search::kDynamic:
        return force(kDynamic);
      case Search::kDynamicPlus:
        return force(kDynamicPlus);
      default:
        return SingleSearch(grid, stop).run();
    }
  });
}

}  // namespace

NB_MODULE(chains, module) {
  nb::enum_<Search>(module, "Search")
      .value("SINGLE", Search::kSingle)
      .value("NISHIO", Search::kNishio)
      .value("MULTIPLE", Search::kMultiple)
      .value("DYNAMIC", Search::kDynamic)
      .value("DYNAMIC_PLUS", Search::kDynamicPlus);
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
      .value("X_WING", Cause::kXWing);
  nb::class_<Claim>(module, "Claim")
      .def_ro("cell", &Claim::cell)
      .def_ro("digit", &Claim::digit)
      .def_ro("holds", &Claim::holds);
  nb::class_<Fact>(module, "Fact")
      .def_ro("claim", &Fact::claim)
      .def_ro("cause", &Fact::cause)
      .def_ro("unit", &Fact::unit)
      .def_ro("detail", &Fact::detail)
      .def_ro("parents", &Fact::parents);
  nb::class_<Argument>(module, "Argument")
      .def_ro("form", &Argument::form)
      .def_ro("tenths", &Argument::tenths)
      .def_ro("conclusions", &Argument::conclusions)
      .def_ro("branches", &Argument::branches)
      .def_ro("unit", &Argument::unit);
  module.def("find", &find);
  module.def("refuted", &refuted);
}
