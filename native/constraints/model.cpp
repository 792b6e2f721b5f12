#include "constraints/model.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "constraints/implied.hpp"

namespace gridproof::constraints {

Language::Form Language::form(bool all_differ) {
  const std::lock_guard lock(mutex_);
  if (kept_[all_differ]) return *kept_[all_differ];
  Form form = best_form(all_differ);
  const auto* diagram = std::get_if<Diagram>(&form);
  if (!diagram || diagram->nodes <= kMostNodesKept) kept_[all_differ] = form;
  return form;
}

Language::Form Language::best_form(bool all_differ) const {
  Diagram diagram = unrolled(automaton_, all_differ);
  if (diagram.root <= 0) return diagram;
  if (const auto sets = all_differ ? accepted_sets(diagram) : std::nullopt) {
    return Cage{{}, DigitSets(*sets)};
  }
  if (auto tuples = tuples_of(diagram, digit_count())) return std::move(*tuples);
  if (!all_differ || !can_leave_out_repeats(automaton_)) return diagram;
  // Among so many words, leaving out repeats prunes too little to repay a larger diagram.
  Diagram with_repeats = unrolled(automaton_, false);
  return std::move(with_repeats.nodes < diagram.nodes ? with_repeats : diagram);
}

Model::Model(const Constraints& constraints, const std::vector<Line>& lines)
    : cell_count(constraints.cell_count),
      digit_count(constraints.digit_count),
      candidates(cell_count, all_digits()),
      peers(cell_count) {
  arcs.reserve(2 * constraints.tables.size());
  for (const auto& distinct : constraints.distincts) add(distinct);
  for (const auto& table : constraints.tables) add(table);
  for (const auto& line : lines) add(line);
  for (const auto& sum : constraints.sums) add(sum);
  if (std::ranges::none_of(constraints.sums, is_plain)) return;
  leftovers = innies_and_outies(*this, constraints.sums);
  for (const auto& [sum, terms] : leftovers) {
    // One that nearly fills a house says little more than the sum of the other cells there.
    if (std::ssize(sum.cells) < digit_count - 2 || !all_differ(sum.cells)) add(sum);
  }
  for (const auto& sum : merged_sums(*this, constraints.sums)) add(sum);
}

bool Model::all_differ(const Cells& cells) const {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (!peers[cells[i]].has(cells[j])) return false;
    }
  }
  return true;
}

void Model::add(const Distinct& distinct) {
  const CellSet members = CellSet::of(distinct.cells);
  if (count(members) < std::ssize(distinct.cells) || std::ssize(distinct.cells) > digit_count) {
    contradictory = true;
    return;
  }
  for (const int cell : distinct.cells) (peers[cell] |= members).remove(cell);
  if (std::ssize(distinct.cells) == digit_count) houses.push_back(distinct.cells);
}

void Model::add(const Table& table) {
  Digits repeatable = 0;
  for (int digit = 0; digit < digit_count; ++digit) {
    repeatable |= table.supports[digit] & Digits{1} << digit;
  }
  if (table.first == table.second) {
    candidates[table.first] &= repeatable;
    return;
  }
  if (!repeatable) {
    peers[table.first].add(table.second);
    peers[table.second].add(table.first);
  }
  const int relation = place_of(table.supports);
  arcs.push_back({table.first, table.second, relation});
  arcs.push_back({table.second, table.first, relation + 1});
}

int Model::place_of(const Relation& relation) {
  const auto [entry, is_new] = places_.try_emplace(relation, relations.size());
  if (!is_new) return entry->second;
  relations.push_back(relation);
  Relation& converse = relations.emplace_back(digit_count);
  for (int digit = 0; digit < digit_count; ++digit) {
    for (int other = 0; other < digit_count; ++other) {
      converse[other] |= (relation[digit] >> other & 1) << digit;
    }
  }
  return entry->second;
}

void Model::add(const Sum& sum) {
  const int count = sum.cells.size();
  if (count == 0) {
    contradictory |= sum.total != 0;
    return;
  }
  const int weight = sum.weights[0];
  const bool is_one_group = count <= digit_count &&
                            std::ranges::count(sum.weights, weight) == count &&
                            all_differ(sum.cells);
  if (const auto* combinations = is_one_group ? Combinations::of(digit_count, count) : nullptr) {
    const std::int64_t total = sum.total / weight;
    contradictory |= sum.total % weight != 0;
    cages.push_back({sum.cells, DigitSets(combinations->summing_to(total, total))});
    return;
  }
  GroupedSum grouped{sum.cells, {}, sum.total};
  bool fits = true;
  for_each_group(sum, [&](std::span<const int> cells, int each) {
    grouped.groups.push_back({{cells.begin(), cells.end()}, each});
    fits &= std::ssize(cells) <= digit_count;
  });
  if (fits) sums.push_back(std::move(grouped));
  contradictory |= !fits;
}

void Model::add(const Line& line) {
  Language::Form form = line.language->form(all_differ(line.cells));
  if (auto* cage = std::get_if<Cage>(&form)) {
    cages.emplace_back(std::move(*cage)).cells = line.cells;
  } else if (auto* listed = std::get_if<Tuples>(&form)) {
    tuples.emplace_back(std::move(*listed)).cells = line.cells;
  } else if (auto& diagram = std::get<Diagram>(form); diagram.root > 0) {
    diagrams.emplace_back(std::move(diagram)).cells = line.cells;
  } else {
    contradictory |= diagram.root < 0;
  }
}

}  // namespace gridproof::constraints
