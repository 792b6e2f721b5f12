// Unit propagation from one supposition: all that it forces, up to the first contradiction.
#pragma once

#include "common/stop_check.hpp"
#include "techniques/chains/patterns.hpp"

namespace gridproof::techniques {

// What a kind of forcing chain may use.
struct Powers {
  std::string_view technique;  // if empty, the form of the argument names it
  int base_tenths;
  bool all_digits;  // or else one digit at a time, and contradictions only
  bool dynamic;     // denied candidates leave the grid, which makes new links
  bool patterns;
};

inline constexpr Powers kNishio{"nishio", 75, false, true, false};
inline constexpr Powers kMultiple{"", 80, true, false, false};
inline constexpr Powers kDynamic{"dynamic-forcing-chains", 85, true, true, false};
inline constexpr Powers kDynamicPlus{"dynamic-forcing-chains-plus", 90, true, true, true};

class Outcome {
 public:
  Trail trail;
  bool absurd = false;  // if so, the last entry contradicts an earlier one

  Outcome(const PencilMarks& grid, Claim supposed, const Powers& powers, StopCheck& stop)
      : trail(grid) {
    PencilMarks now = grid;
    trail.restart(supposed);
    int placed = 0, denied = 0;  // two queues in one trail; placements go first
    while (!absurd) {
      std::optional<int> index = pop(placed, true);
      if (!index) index = pop(denied, false);
      if (index)
        spread(*index, now, powers);
      else if (!powers.patterns || !Patterns(grid, now, trail).apply())
        break;
    }
    stop.tick(trail.size());
  }

  // The candidates that were placed, or denied, before any contradiction.
  Candidates reached(bool holds) const {
    Candidates all = trail.known(holds);
    if (const Claim last = trail.claim(trail.size() - 1); absurd && last.holds == holds)
      all.remove(last);
    return all;
  }

 private:
  std::optional<int> pop(int& cursor, bool holds) const {
    while (cursor < trail.size())
      if (trail.claim(cursor++).holds == holds) return cursor - 1;
    return std::nullopt;
  }

  void spread(int index, PencilMarks& now, const Powers& powers) {
    const Claim claim = trail.claim(index);
    if (powers.dynamic && !claim.holds) now.remove(claim.cell, claim.digit);
    absurd = follow(now, claim, {powers.all_digits, true}, [&](const Inference& found) {
      if (trail.has(found.claim)) return false;
      if (found.claim.holds && powers.dynamic)
        trail.add_grounded(found, index);
      else
        trail.add(found, index);
      return trail.has(!found.claim);
    });
  }
};

}  // namespace gridproof::techniques
