// Algorithm X on bitsets. A table is what is left of a problem once it is small, packed into bits;
// a position is a node of its search. Most nodes lie here.
//
//                       items   options
//   members             a b c   0 1 2 3 4
//   a position          0 1 1   0 0 1 1 1    the open items and the live options
//   column of item b    0 0 0   0 1 1 0 1    the options that cover it
//   removals of 2       0 1 0   0 1 1 0 1    the items that it covers, and the options that it bars
//
// Invariant: each item of the table needs exactly one more covering, and each option covers one of
// them. A move takes an option's removals from the position, and nothing is ever undone. Secondary
// items and colours live on only in the removals.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "cover/bits.hpp"
#include "cover/links.hpp"

namespace gridproof::cover {

constexpr int kMaxTableOptions = 4096;
constexpr int kItemBits = 7;
constexpr int kMaxTableItems = 1 << kItemBits;

// An open item and the number of its live options, ordered by that number and then by the item.
struct Branch {
  static constexpr std::uint32_t kSolved = ~0u << kItemBits;  // no item is open
  std::uint32_t key;

  int item() const { return key % kMaxTableItems; }
  int ways() const { return key >> kItemBits; }
  bool is_solved() const { return key == kSolved; }
  bool goes_on() const { return ways() != 0 && !is_solved(); }
};

class Table {
 public:
  // Sets are padded to whole chunks, so that loops over them unroll into vector instructions.
  static constexpr int kChunk = 4;
  using Chunk = std::array<Word, kChunk>;
  static Chunk chunk(const Word* words) { return {words[0], words[1], words[2], words[3]}; }

  int item_count() const { return item_count_; }
  int member_count() const { return item_count_ + static_cast<int>(options_.size()); }
  int width() const { return width_; }  // of a set, in words
  int original_option(int option) const { return options_[option - item_count_]; }

  const Word* column(int item) const { return &columns_[item * width_]; }

  void move(const Word* position, int option, Word* after) const {
    const Word* removals = &removals_[option * width_];
    for (int first = 0, width = width_; first < width; first += kChunk) {
      const Chunk had = chunk(position + first), lost = chunk(removals + first);
      for (int w = 0; w < kChunk; ++w) after[first + w] = had[w] & ~lost[w];
    }
  }

  // The first open item with the fewest live options.
  Branch tightest(const Word* position) const {
    std::uint32_t best = Branch::kSolved;
    const std::array open = {position[0] & items_[0], position[1] & items_[1]};
    for_each_member(open, [&](int item) {
      const Word* options = column(item);
      std::uint32_t ways = 0;
      for (int first = 0; first < width_; first += kChunk) {
        for (int w = 0; w < kChunk; ++w) ways += popcount(options[first + w] & position[first + w]);
      }
      best = std::min(best, ways << kItemBits | item);
    });
    return {best};
  }

 private:
  friend class Packer;

  int item_count_ = 0, width_ = 0;
  std::array<Word, words_for(kMaxTableItems)> items_{};  // the members that are items
  std::vector<int> options_;                             // their numbers in the matrix
  std::vector<Word> columns_, removals_;
};

// Makes tables. Options and items keep their order, so a table branches as its source would.
class Packer {
 public:
  explicit Packer(const Matrix& matrix) : matrix_(matrix) {}

  // A table of the position, if it has one and the search has already spent on the position's
  // siblings what the table costs. An easy problem thus never pays for one.
  std::optional<Table> pack_if_it_pays(const Links& links, std::int64_t work_spent) {
    if (links.live_count() > kMaxTableOptions || links.open_count() > kMaxTableItems ||
        !matrix_.is_anchored() || work_spent < price(links) || !needs_single_coverings(links)) {
      return std::nullopt;
    }
    Table table;
    list_members(links, table);
    gather_columns(table);
    derive_removals(table);
    table.columns_.resize(table.item_count_ * table.width_);
    for (int key : keys_) slots_[key] = kNoSlot;
    keys_.clear();
    return table;
  }

 private:
  static constexpr int kNoSlot = -1;

  // In the unit of `Links::work`.
  std::int64_t price(const Links& links) const {
    const std::int64_t entries =
        std::int64_t{links.live_count()} * matrix_.entry_count() / matrix_.option_count();
    return 200 + std::ssize(links.live()) + entries * (8 + words_for(links.live_count())) / 8;
  }

  // Whether each open item takes one more covering at most, or else is free of all bounds.
  bool needs_single_coverings(const Links& links) const {
    for (int item = links.first_open(); item != links.end_open(); item = links.next_open(item)) {
      if (matrix_.is_unlimited(item) ? links.is_needed(item) : links.room(item) > 1) return false;
    }
    return true;
  }

  void list_members(const Links& links, Table& table) {
    slots_.resize(matrix_.tint_end(), kNoSlot);
    for (int item = links.first_open(); item != links.end_open(); item = links.next_open(item)) {
      if (links.is_needed(item)) give_slot(item);
    }
    table.item_count_ = static_cast<int>(keys_.size());
    insert_first(table.items_.data(), table.item_count_);
    table.options_.reserve(links.live_count());
    for_each_member(links.live(), [&](int option) { table.options_.push_back(option); });
    const int chunks = (words_for(table.member_count()) + Table::kChunk - 1) / Table::kChunk;
    table.width_ = chunks * Table::kChunk;
  }

  void give_slot(int key) {
    if (slots_[key] != kNoSlot) return;
    slots_[key] = static_cast<int>(keys_.size());
    keys_.push_back(key);
  }

  Word* column(Table& table, int key) {
    return &table.columns_[std::size_t(slots_[key]) * table.width_];
  }

  // Gives a column to each item and tint that the options name, after the table's own items.
  void gather_columns(Table& table) {
    for (int original : table.options_) {
      for (const auto [item, tint] : matrix_.entries(original)) {
        give_slot(item);
        if (tint != kPlain) give_slot(tint);
      }
    }
    table.columns_.resize(keys_.size() * table.width_);
    for (int option = table.item_count_; option < table.member_count(); ++option) {
      for (const auto [item, tint] : matrix_.entries(table.original_option(option))) {
        insert(column(table, item), option);
        if (tint != kPlain) insert(column(table, tint), option);
      }
    }
  }

  void derive_removals(Table& table) {
    const int width = table.width_;
    table.removals_.resize(table.member_count() * width);
    for (int option = table.item_count_; option < table.member_count(); ++option) {
      Word* __restrict removals = &table.removals_[option * width];
      const auto entries = matrix_.entries(table.original_option(option));
      for (const auto [item, tint] : entries) {
        const Word* users = column(table, item);
        if (tint != kPlain) {
          const Word* agreeing = column(table, tint);
          for (int w = 0; w < width; ++w) removals[w] |= users[w] & ~agreeing[w];
        } else if (!matrix_.is_unlimited(item)) {
          for (int w = 0; w < width; ++w) removals[w] |= users[w];
        }
      }
      for (const Entry& entry : entries) {
        if (slots_[entry.item] < table.item_count_) insert(removals, slots_[entry.item]);
      }
    }
  }

  const Matrix& matrix_;
  std::vector<int> slots_;  // for each item and tint, its column in the table being filled
  std::vector<int> keys_;   // the items and tints that have one
};

}  // namespace gridproof::cover
