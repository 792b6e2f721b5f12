// Cycles, chains and forcing chains: suppose something, and follow what it forces.
//
// The searches in chains/ find the shortest argument of a kind. Here it becomes a deduction.
//
// Pattern: the argument.
#pragma once

#include "techniques/chains/forcing.hpp"
#include "techniques/chains/single.hpp"

namespace gridproof::techniques {

// Without a `technique`, the argument's form names it.
inline Found deduction_of(std::optional<Argument> argument, std::string_view technique = {}) {
  constexpr std::string_view kByForm[] = {
      "x-cycle",       "y-cycle", "mixed-cycle",         "x-chain",
      "forcing-chain", "",        "cell-forcing-chains", "unit-forcing-chains"};
  if (!argument) return {};
  if (technique.empty()) technique = kByForm[static_cast<int>(argument->form)];
  Deduction deduction{technique, argument->tenths, {}};
  for (const auto [cell, digit, holds] : argument->conclusions)
    (holds ? deduction.placements : deduction.removals).push_back({cell, digit});
  deduction.pattern.argument = std::make_shared<Argument>(std::move(*argument));
  return deduction;
}

inline Found single_chain(const Grid& grid, StopCheck& stop) {
  return deduction_of(SingleSearch(grid, stop).run());
}

template <const Powers& kPowers>
Found forcing_chains(const Grid& grid, StopCheck& stop) {
  return deduction_of(ForcingSearch(grid, kPowers, stop).run(), kPowers.technique);
}

}  // namespace gridproof::techniques
