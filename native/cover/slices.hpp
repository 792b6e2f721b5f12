// Bit slicing: finds the item with the fewest options in hundreds of a table's positions at once.
//
//                  members                            positions
//   position 0   1 0 1 1 0 ...          member 0    1 1 0 ...      a slice: one vector, with a
//   position 1   1 1 0 1 0 ...    ->    member 1    0 1 1 ...      bit for each position
//   position 2   0 1 1 1 0 ...          member 2    1 0 1 ...
//
// Once the positions are transposed, a number is a few slices, one for each binary digit. Adding up
// an item's live options then takes five logical instructions an option, for all the positions
// together, and no step branches on any one of them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cover/bits.hpp"
#include "cover/table.hpp"

namespace gridproof::cover {

#if defined(__AVX512F__)
constexpr int kSliceWords = 8;
#elif defined(__AVX2__)
constexpr int kSliceWords = 4;
#else
constexpr int kSliceWords = 2;
#endif
constexpr int kSliceBits = kSliceWords * kWordBits;

using Slice = Word __attribute__((vector_size(kSliceWords * sizeof(Word))));
using Octet = std::array<Slice, 8>;

// In each word, swaps the odd fields of `kBits` bits in `low` with the even ones in `high`.
template <int kBits>
[[gnu::always_inline]] inline void swap_fields(Slice& low, Slice& high) {
  constexpr Word kEvenFields = ~Word{0} / ((Word{1} << kBits) + 1);
  const Slice difference = ((low >> kBits) ^ high) & kEvenFields;
  high ^= difference;
  low ^= difference << kBits;
}

// Transposes each square of 8 rows by 8 fields of `kBits` bits.
template <int kBits>
[[gnu::always_inline]] inline void transpose_squares(Octet& rows) {
  for (int r : {0, 1, 2, 3}) swap_fields<4 * kBits>(rows[r], rows[r + 4]);
  for (int r : {0, 1, 4, 5}) swap_fields<2 * kBits>(rows[r], rows[r + 2]);
  for (int r : {0, 2, 4, 6}) swap_fields<kBits>(rows[r], rows[r + 1]);
}

// Adds two slices to a binary digit, and returns the carry.
inline Slice add_two(Slice& digit, Slice a, Slice b) {
  const Slice odd = a ^ b, carry = (a & b) | (odd & digit);
  digit ^= odd;
  return carry;
}

inline Slice add_one(Slice& digit, Slice a) {
  const Slice carry = digit & a;
  digit ^= a;
  return carry;
}

inline bool is_empty(Slice slice) {
  Word any = 0;
  for (int w = 0; w < kSliceWords; ++w) any |= slice[w];
  return any == 0;
}

// A position is in one of these slices, unless it is dead.
struct Branches {
  Slice solved;
  Slice tight;  // `item` tells its tightest item
  Slice loose;  // each of its items has more ways than the digits can hold
  Octet items;  // position p has byte p / 8 of row p % 8

  int item(unsigned position) const {
    static_assert(std::endian::native == std::endian::little);
    return reinterpret_cast<const std::uint8_t*>(&items[position % 8])[position / 8];
  }
};

class Slicer {
 public:
  explicit Slicer(const Table& table)
      : table_(table), slices_(words_for(table.member_count()) * kWordBits + 1) {
    const auto never_live = static_cast<std::uint16_t>(slices_.size() - 1);
    for (int item = 0; item < table.item_count(); ++item) {
      const Word* column = table.column(item);
      for_each_member({column, column + table.width()},
                      [&](int option) { options_.push_back(static_cast<std::uint16_t>(option)); });
      while (options_.size() % kGroup != 0) options_.push_back(never_live);
      starts_.push_back(static_cast<int>(options_.size()));
    }
  }

  // Takes `kSliceBits` positions, one after another.
  Branches tightest(const Word* positions) {
    for (int w = 0; w < words_for(table_.member_count()); ++w) {
      transpose(positions + w, &slices_[w * kWordBits]);
    }
    Branches branches{};
    Ways fewest;
    fewest.fill(branches.solved = ~Slice{});
    for (int item = 0; item < table_.item_count(); ++item) {
      const Slice open = slices_[item];
      if (is_empty(open)) continue;
      const Ways ways = count_ways(item);
      const Slice tighter = open & is_less(ways, fewest);
      branches.solved &= ~open;
      for (int d = 0; d < kDigits; ++d) fewest[d] ^= (fewest[d] ^ ways[d]) & tighter;
      for (int d = 0; d < kItemBits; ++d) {
        branches.items[d] ^= (branches.items[d] ^ -Word(item >> d & 1)) & tighter;
      }
    }
    const auto [ones, twos, fours, eights, many] = fewest;
    branches.tight = (ones | twos | fours | eights) & ~many;
    branches.loose = many & ~branches.solved;
    transpose_squares<1>(branches.items);
    return branches;
  }

 private:
  static constexpr int kGroup = 4;  // options added in one step
  static constexpr int kDigits = 5;
  using Ways = std::array<Slice, kDigits>;  // the ones first; the last digit stays once it is set

  // Turns one word of each position into the slices of that word's 64 members.
  void transpose(const Word* words, Slice* __restrict slices) const {
    const std::ptrdiff_t width = table_.width();
    Octet rows;
    for (int first = 0; first < 8; ++first) {
      for (int r = 0; r < 8; ++r) {
        const Word* word = words + (first + 8 * r) * width;
        Slice row{};
        for (int w = 0; w < kSliceWords; ++w) row[w] = word[w * kWordBits * width];
        rows[r] = row;
      }
      transpose_squares<8>(rows);
      for (int r = 0; r < 8; ++r) slices[first + 8 * r] = rows[r];
    }
    for (Slice* square = slices; square < slices + kWordBits; square += 8) {
      for (int r = 0; r < 8; ++r) rows[r] = square[r];
      transpose_squares<1>(rows);
      for (int r = 0; r < 8; ++r) square[r] = rows[r];
    }
  }

  Ways count_ways(int item) const {
    Slice ones{}, twos{}, fours{}, eights{}, many{};
    for (int i = starts_[item]; i < starts_[item + 1]; i += kGroup) {
      const Slice first = add_two(ones, slices_[options_[i]], slices_[options_[i + 1]]);
      const Slice second = add_two(ones, slices_[options_[i + 2]], slices_[options_[i + 3]]);
      many |= add_one(eights, add_one(fours, add_two(twos, first, second)));
    }
    return {ones, twos, fours, eights, many};
  }

  static Slice is_less(const Ways& a, const Ways& b) {
    Slice less{};
    for (int d = 0; d < kDigits; ++d) less ^= (less ^ b[d]) & (a[d] ^ b[d]);
    return less;
  }

  const Table& table_;
  std::vector<Slice> slices_;           // one for each member
  std::vector<std::uint16_t> options_;  // item i has those from starts_[i] up to starts_[i + 1]
  std::vector<int> starts_{0};
};

}  // namespace gridproof::cover
