// What follows from one supposition, in the order of discovery.
//
// Invariant: entry 0 is the supposition, and every entry comes after its parents.
#pragma once

#include <initializer_list>
#include <utility>
#include <vector>

#include "ladder/chains/candidates.hpp"
#include "ladder/chains/rank.hpp"

namespace gridproof::ladder::GEOMETRY {

class Trail {
 public:
  static constexpr int kAbsent = -1;

  explicit Trail(const PencilMarks& grid) : grid_(grid) { entries_.reserve(96); }

  void restart(Claim supposed) {
    entries_.clear();
    known_ = {};
    push({{supposed}, kAbsent, 1, false});
  }

  // Adds what follows from one entry alone.
  [[gnu::always_inline]] int add(const Inference& inference, int parent) {
    return push({inference, Index(parent), Index(depth(parent) + 1), false});
  }

  // Adds what rests on all its grounds. `parent` is one of them, or an entry before them.
  [[gnu::always_inline]] int add_grounded(const Inference& inference, int parent = 0) {
    return push({inference, Index(parent), Index(depth(parent) + 1), true});
  }

  void add_lemma(Lemma lemma) {
    const std::uint16_t number = lemmas_.size();
    add_grounded({lemma.lead.conclusion, Cause::kNested, 0, 0, number}, find(lemma.grounds.back()));
    lemmas_.push_back(std::move(lemma));
  }

  int size() const { return static_cast<int>(entries_.size()); }
  Claim claim(int index) const { return entries_[index].inference.claim; }
  int parent(int index) const { return entries_[index].parent; }
  bool has(Claim claim) const { return known_[claim.holds].has(claim); }
  int find(Claim claim) const { return first_[id_of(claim)]; }  // which must be there
  const Lemma& lemma(const Inference& nested) const { return lemmas_[nested.detail]; }
  const Candidates& known(bool holds) const { return known_[holds]; }

  // The number of entries on one way from the supposition: at most `length(index)`.
  int depth(int index) const { return entries_[index].depth; }

  // The number of claims that an entry rests on, itself included, and those within its lemmas.
  int length(int index) const {
    int& total = entries_[index].length;
    if (!total) each_inference({index}, [&](const Inference& each) { total += 1 + inside(each); });
    return total;
  }

  // The same for two entries. What they share counts twice, but for the claims within lemmas.
  int length(int one, int other) const {
    int total = 0;
    for (const int end : {one, other}) each_ancestor({end}, [&](int) { ++total; });
    if (!lemmas_.empty())
      each_inference({one, other}, [&](const Inference& each) { total += inside(each); });
    return total;
  }

  template <typename Visit>
  void each_inference(std::initializer_list<int> ends, Visit&& visit) const {
    each_ancestor(ends, [&](int index) { visit(entries_[index].inference); });
  }

  // The entries that `ends` rest on, each as soon after its parents as may be.
  Branch branch(std::initializer_list<int> ends) const {
    Branch facts;
    std::vector<int> numbers(entries_.size());
    each_ancestor(ends, [&](int index) {
      numbers[index] = static_cast<int>(facts.size());
      facts.push_back({entries_[index].inference, {}});
      each_parent(index, [&](int parent) { facts.back().parents.push_back(numbers[parent]); });
    });
    return facts;
  }

 private:
  using Index = std::conditional_t<(kClaims < 1 << 13), std::int16_t, int>;

  struct Entry {
    Inference inference;
    Index parent, depth;
    bool is_grounded;
    mutable int length = 0;  // once it is known
    mutable int walk = 0;    // the last that came to it
  };

  int inside(const Inference& inference) const {
    return inference.cause == Cause::kNested ? lemma(inference).lead.rank.length : 0;
  }

  [[gnu::always_inline]] int push(const Entry& entry) {
    const Claim claim = entry.inference.claim;
    if (!has(claim)) first_[id_of(claim)] = size();
    known_[claim.holds].add(claim);
    entries_.push_back(entry);
    return size() - 1;
  }

  template <typename Visit>
  void each_parent(int index, Visit&& visit) const {
    const Entry& entry = entries_[index];
    if (entry.inference.cause == Cause::kNested)
      for (const Claim ground : lemma(entry.inference).grounds) visit(find(ground));
    else if (entry.is_grounded)
      each_ground(grid_, entry.inference, [&](Claim ground) { visit(find(ground)); });
    else if (index)
      visit(entry.parent);
  }

  // Visits `ends` and all that they rest on, once each, and parents first.
  template <typename Visit>
  void each_ancestor(std::initializer_list<int> ends, Visit&& visit) const {
    const int mark = ++walks_;
    const auto walk = [&](const auto& self, int index) -> void {
      if (std::exchange(entries_[index].walk, mark) == mark) return;
      each_parent(index, [&](int parent) { self(self, parent); });
      visit(index);
    };
    for (const int end : ends) walk(walk, end);
  }

  const PencilMarks& grid_;
  std::vector<Entry> entries_;
  std::vector<Lemma> lemmas_;
  std::array<Candidates, 2> known_;           // by `holds`
  std::array<std::uint16_t, kClaims> first_;  // by known claim: its first entry
  mutable int walks_ = 0;
};

}  // namespace gridproof::ladder::GEOMETRY
