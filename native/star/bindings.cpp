#include <nanobind/nanobind.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstdint>

#include "common/released.hpp"
#include "star/plan.hpp"
#include "star/walk.hpp"

namespace nb = nanobind;

namespace gridproof::star {
namespace {

std::uint64_t count(const Domains& domains, std::uint64_t limit, nb::handle deadline) {
  const std::size_t points = domains.size() / 2;
  if (domains.size() % 2 || points < kMinPoints || points > kMaxPoints) {
    throw nb::value_error("expected a mask for each place of a star with 5 to 16 points");
  }
  if (std::ranges::max(domains) > all_values(domains)) {
    throw nb::value_error("a mask holds a value that is too large for the star");
  }
  return run_released(deadline, [&](StopCheck& stop) -> std::uint64_t {
    const auto planned = plan(domains);
    return planned ? Walk(*planned, limit, stop).count() : 0;
  });
}

}  // namespace
}  // namespace gridproof::star

NB_MODULE(star, module) {
  module.def("count", gridproof::star::count, nb::arg("domains"), nb::arg("limit"),
             nb::arg("deadline"));
}
