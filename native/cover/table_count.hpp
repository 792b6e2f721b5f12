// Counts the solutions of a table, a batch of positions at a time.
//
//                                '----- a batch -----'
//   forks    | fork | fork | fork | fork | fork | fork |    A fork is up to 64 options still
//               |      '--.---'      |      '--.---'        to be tried in a parent.
//   parents  | position | position | position | ...         A slot is free once no fork names it.
//
// Each fork on top of the stack makes one child. The children's tightest items are found together,
// and the children that go on become parents. Whether a fork stays on the stack is added to an
// index rather than branched on, since no predictor could guess it. Invariant: no fork is empty.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/stop_check.hpp"
#include "cover/slices.hpp"
#include "cover/table.hpp"

namespace gridproof::cover {

class TableCount {
 public:
  // Counts until it is done, has `enough` solutions, or has visited `max_nodes`.
  TableCount(const Table& table, StopCheck& stop, std::uint64_t enough, std::uint64_t max_nodes)
      : table_(table), width_(table.width()), children_(kFewestSliced * width_) {
    insert_first(child(0), table.member_count());
    for (int batch = 1; batch > 0 && solutions_ < enough && nodes_ < max_nodes; batch = expand()) {
      batch < kFewestSliced ? branch_singly(batch) : branch_together(batch);
      make_room(static_cast<int>(survivors_.size()));
      push_forks();
      nodes_ += batch;
      stop.tick(batch * (1 + width_ / 8));
    }
  }

  std::uint64_t solutions() const { return solutions_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr int kFewestSliced = 24;  // a smaller batch is quicker one by one

  struct Fork {
    Word untried;
    int first_option;  // the member that bit 0 stands for
    int parent;
  };

  // A child that is neither dead nor solved.
  struct Survivor {
    int child;
    int item;  // its tightest
  };

  Word* child(int number) { return &children_[number * width_]; }
  Word* parent(int slot) { return &parents_[std::size_t(slot) * width_]; }

  void make_room(int survivors) {
    const int most_forks = fork_count_ + survivors * width_;
    if (std::ssize(forks_) < most_forks) forks_.resize(most_forks);
    if (free_count_ >= survivors) return;
    const int old_slots = static_cast<int>(forks_of_.size()), slots = old_slots + survivors;
    parents_.resize(std::size_t(slots) * width_);
    forks_of_.resize(slots);
    free_slots_.resize(slots);
    for (int slot = old_slots; slot < slots; ++slot) free_slots_[free_count_++] = slot;
  }

  // Makes the next child of each of the top forks, and drops the forks that have no more.
  [[gnu::noinline]] int expand() {
    const int batch = std::min(fork_count_, kSliceBits), width = width_;
    if (batch >= kFewestSliced) children_.resize(kSliceBits * width);
    Fork* const top = forks_.data() + fork_count_;
    Fork* end = top - batch;
    int* free_end = free_slots_.data() + free_count_;
    Word* next_child = children_.data();
    for (const Fork* next = end; next < top; ++next, next_child += width) {
      const auto [untried, first_option, slot] = *next;
      table_.move(parent(slot), first_option + __builtin_ctzll(untried), next_child);
      const Word rest = untried & (untried - 1);
      *end = {rest, first_option, slot};
      end += rest != 0;
      *free_end = slot;
      free_end += (forks_of_[slot] -= rest == 0) == 0;
    }
    fork_count_ = static_cast<int>(end - forks_.data());
    free_count_ = static_cast<int>(free_end - free_slots_.data());
    return batch;
  }

  void branch_singly(int batch) {
    for (int number = 0; number < batch; ++number) {
      const Branch branch = table_.tightest(child(number));
      solutions_ += branch.is_solved();
      if (branch.goes_on()) survivors_.push_back({number, branch.item()});
    }
  }

  void branch_together(int batch) {
    if (!slicer_) slicer_.emplace(table_);
    const Branches branches = slicer_->tightest(children_.data());
    std::array<Word, kSliceWords> in_batch{}, tight, loose;
    insert_first(in_batch.data(), batch);
    for (int w = 0; w < kSliceWords; ++w) {
      solutions_ += popcount(in_batch[w] & branches.solved[w]);
      tight[w] = in_batch[w] & branches.tight[w];
      loose[w] = in_batch[w] & branches.loose[w];
    }
    for_each_member(loose,
                    [&](int n) { survivors_.push_back({n, table_.tightest(child(n)).item()}); });
    for_each_member(tight, [&](int n) { survivors_.push_back({n, branches.item(n)}); });
  }

  // Gives each survivor a slot among the parents, and forks for the options of its item.
  [[gnu::noinline]] void push_forks() {
    const int width = width_;
    Fork* end = forks_.data() + fork_count_;
    const int* free_end = free_slots_.data() + free_count_;
    for (const auto [number, item] : survivors_) {
      const int slot = *--free_end;
      const Word *position = child(number), *column = table_.column(item);
      Word* copy = parent(slot);
      const Fork* const begin = end;
      for (int first = 0; first < width; first += Table::kChunk) {
        const Table::Chunk live = Table::chunk(position + first);
        const Table::Chunk covering = Table::chunk(column + first);
        std::ranges::copy(live, copy + first);
        for (int w = 0; w < Table::kChunk; ++w) {
          const Word options = live[w] & covering[w];
          *end = {options, (first + w) * kWordBits, slot};
          end += options != 0;
        }
      }
      forks_of_[slot] = static_cast<int>(end - begin);
    }
    fork_count_ = static_cast<int>(end - forks_.data());
    free_count_ -= static_cast<int>(survivors_.size());
    survivors_.clear();
  }

  const Table& table_;
  const int width_;
  std::optional<Slicer> slicer_;
  std::vector<Word> children_, parents_;
  std::vector<Fork> forks_;
  std::vector<Survivor> survivors_;
  std::vector<int> forks_of_, free_slots_;  // of the parents
  int fork_count_ = 0, free_count_ = 0;
  std::uint64_t solutions_ = 0, nodes_ = 0;
};

}  // namespace gridproof::cover
