// Nogoods from restarts (Lecoutre and others): what a search has covered, so that none is repeated.
//
// The path to the grid at hand says it all. A guess is refuted once its subtree has been searched:
//
//   path     a   b refuted   c   d refuted
//   nogoods  {a, b}  and  {a, c, d}
//
// Each nogood has all the standing guesses of the one before, so one walk down the path tests them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "constraints/constraints.hpp"

namespace gridproof::constraints {

struct Guess {
  int cell;
  Digits digit;
  bool is_refuted = false;
};

using Path = std::vector<Guess>;

// A candidate that would complete a nogood, if the grid has any.
std::optional<Guess> ruled_out(std::span<const Path> paths, const auto& grid) {
  for (const Path& path : paths) {
    const Guess* undecided = nullptr;  // of the standing guesses so far, all others hold
    for (const Guess& guess : path) {
      const bool is_possible = grid[guess.cell] & guess.digit;
      const bool holds = grid[guess.cell] == guess.digit;
      if (guess.is_refuted) {
        if (is_possible && !undecided) return guess;
        if (holds) return *undecided;
      } else if (!holds) {
        if (!is_possible || undecided) break;
        undecided = &guess;
      }
    }
  }
  return std::nullopt;
}

}  // namespace gridproof::constraints
