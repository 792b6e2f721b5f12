// Sums that follow from the others: the "innies and outies" of killer Sudoku.
#pragma once

#include <vector>

#include "variants/constraints.hpp"
#include "variants/model.hpp"

namespace gridproof::variants {

// Disjoint houses have a known total. Taking away the sums that nearly tile them leaves a sum over
// the cells that are not covered, less those that stick out. The short ones are returned.
std::vector<Sum> implied_sums(const Model& model, const std::vector<Sum>& sums);

}  // namespace gridproof::variants
