// A memo, or transposition table: the counts of positions already searched. All the parts of one
// count share it, on any thread.
//
//   slots  | hash, offset | ...                       open addressing, at most half full
//   arena  | key ... | nodes | length | limbs ... | ...
//
// Whole keys are compared, so a collision of hashes cannot change a count. A key has a bit for each
// option, but those of a long problem are nearly all runs, so it is run-length encoded. When the
// young generation is full it replaces the old one, so a full memo forgets what has gone unused for
// longest.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "common/natural.hpp"
#include "cover/links.hpp"

namespace gridproof::cover {

struct Subtotal {
  Natural solutions;
  double nodes = 1;  // that a search with no memo would visit
};

class Generation {
 public:
  std::size_t bytes() const { return arena_.size() * sizeof(Word) + slots_.size() * sizeof(Slot); }

  // Keeps its memory, which would only have to grow again.
  void clear() {
    slots_.assign(kFirstSlots, {});
    arena_.clear();
    size_ = 0;
  }

  std::optional<Subtotal> find(const Links& links) {
    for (std::size_t i = home(links.key_hash()); slots_[i].offset != kEmpty; i = home(i + 1)) {
      if (slots_[i].hash != links.key_hash()) continue;
      key_.clear();
      links.append_key(key_);
      const auto entry = arena_.begin() + slots_[i].offset;
      // No key begins another, so the first words settle it.
      const auto [rest, value] = std::mismatch(key_.begin(), key_.end(), entry, arena_.end());
      if (rest != key_.end()) continue;
      return Subtotal{Natural({&value[0] + 2, value[1]}), std::bit_cast<double>(value[0])};
    }
    return std::nullopt;
  }

  void store(const Links& links, const Subtotal& subtotal) {
    if (2 * ++size_ > slots_.size()) {
      for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.offset != kEmpty) place(slot);
      }
    }
    place({links.key_hash(), arena_.size()});
    links.append_key(arena_);
    const auto limbs = subtotal.solutions.limbs();
    arena_.insert(arena_.end(), {std::bit_cast<Word>(subtotal.nodes), Word{limbs.size()}});
    arena_.insert(arena_.end(), limbs.begin(), limbs.end());
  }

 private:
  static constexpr std::size_t kFirstSlots = 64, kEmpty = ~std::size_t{0};

  struct Slot {
    std::uint64_t hash = 0;
    std::size_t offset = kEmpty;  // in the arena
  };

  std::size_t home(std::uint64_t hash) const { return hash & (slots_.size() - 1); }

  void place(Slot slot) {
    std::size_t i = home(slot.hash);
    while (slots_[i].offset != kEmpty) i = home(i + 1);
    slots_[i] = slot;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(kFirstSlots);
  std::vector<Word> arena_, key_;
  std::size_t size_ = 0;
};

class Memo {
 public:
  // There are two generations, and one that grows holds its content twice for a moment.
  Memo(const Matrix& matrix, std::size_t max_bytes)
      : matrix_(matrix), generation_bytes_(max_bytes / 3) {}

  const Matrix& matrix() const { return matrix_; }

  std::optional<Subtotal> find(const Links& links) {
    const std::scoped_lock lock(mutex_);
    if (auto known = young_.find(links)) return known;
    auto known = old_.find(links);
    if (known) keep(links, *known);
    return known;
  }

  void store(const Links& links, const Subtotal& subtotal) {
    const std::scoped_lock lock(mutex_);
    keep(links, subtotal);
  }

  // The work that may still go into looking for repeated positions. Threads may overwrite each
  // other's changes, which can cost a little time but no accuracy.
  double credit() const { return credit_.load(std::memory_order_relaxed); }
  void add_credit(double work) {
    credit_.store(std::max(-kMaxDebt, credit() + work), std::memory_order_relaxed);
  }

 private:
  static constexpr double kFirstCredit = 20'000;
  static constexpr double kMaxDebt = 100'000;

  void keep(const Links& links, const Subtotal& subtotal) {
    if (young_.bytes() > generation_bytes_) {
      std::swap(young_, old_);
      young_.clear();
    }
    young_.store(links, subtotal);
  }

  const Matrix& matrix_;
  const std::size_t generation_bytes_;
  std::mutex mutex_;
  Generation young_, old_;
  std::atomic<double> credit_ = kFirstCredit;
};

}  // namespace gridproof::cover
