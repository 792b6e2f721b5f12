// Duplicate detection by bit masks, with a board in each byte lane. Sixteen cells of sixteen boards
// are transposed at a time; a cell then becomes a digit's bit, and a unit is a running OR that must
// never meet a bit twice.
#include "sudoku/check.hpp"

#include <algorithm>
#include <utility>

#include "sudoku/grid.hpp"

namespace gridproof::sudoku {
namespace {

constexpr int kBoardsAtOnce = kVectorBytes;
constexpr int kBlock = 16;  // byte shuffles are cheap only within 16 bytes

// Within each block: a[half], b[half], a[half + 1], b[half + 1], ...
template <int kHalf, std::size_t... kByte>
Bytes interleave(Bytes a, Bytes b, std::index_sequence<kByte...>) {
  return shuffle<(kByte / kBlock * kBlock + kHalf + kByte % kBlock / 2 +
                  kByte % 2 * kVectorBytes)...>(a, b);
}

// Fills cells[0] to cells[15] from 16 consecutive cells of each board, by four perfect shuffles.
void transpose(const std::uint8_t* first_cell, Bytes* cells) {
  constexpr auto kAll = std::make_index_sequence<kVectorBytes>();
  Bytes rows[kBlock];
  for (int row = 0; row < kBlock; ++row) {
    rows[row] = load_blocks(first_cell + row * kCells, kBlock * kCells);
  }
#pragma GCC unroll 4
  for (int round = 0; round < 4; ++round) {
    Bytes mixed[kBlock];
    for (int row = 0; row < kBlock / 2; ++row) {
      mixed[2 * row] = interleave<0>(rows[row], rows[row + kBlock / 2], kAll);
      mixed[2 * row + 1] = interleave<kBlock / 2>(rows[row], rows[row + kBlock / 2], kAll);
    }
    for (int row = 0; row < kBlock; ++row) rows[row] = mixed[row];
  }
  for (int row = 0; row < kBlock; ++row) cells[row] = rows[row];
}

// Nonzero in the lanes where two cells of a unit share a bit.
Bytes repeats(const Bytes (&bits)[kCells]) {
  Bytes repeated = {}, columns[9] = {}, boxes[9] = {};
#pragma GCC unroll 9
  for (int row = 0; row < 9; ++row) {
    Bytes seen = {};
    for (int column = 0; column < 9; ++column) {
      const Bytes bit = bits[row * 9 + column];
      Bytes& box = boxes[box_of(row * 9 + column)];
      repeated |= bit & (seen | columns[column] | box);
      seen |= bit;
      columns[column] |= bit;
      box |= bit;
    }
  }
  return repeated;
}

Bytes check_side_by_side(const std::uint8_t* boards, Bytes& largest) {
  Bytes cells[kCells];
  for (int first = 0; first < kCells - 1; first += kBlock) transpose(boards + first, cells + first);
  for (int board = 0; board < kBoardsAtOnce; ++board) {
    cells[kCells - 1][board] = boards[board * kCells + kCells - 1];
  }
  for (const Bytes cell : cells) largest = cell > largest ? cell : largest;
  // A byte has bits for eight digits, so the nines get a pass of their own.
  Bytes bits[kCells];
  for (int cell = 0; cell < kCells; ++cell) bits[cell] = digit_bits(cells[cell]);
  Bytes repeated = repeats(bits);
  for (int cell = 0; cell < kCells; ++cell) bits[cell] = Bytes(cells[cell] == 9);
  repeated |= repeats(bits);
  return Bytes(repeated == 0) & 1;
}

}  // namespace

std::uint8_t check(std::span<const std::uint8_t> boards, std::span<std::uint8_t> valid) {
  Bytes largest = {};
  const std::size_t whole = valid.size() - valid.size() % kBoardsAtOnce;
  for (std::size_t first = 0; first < whole; first += kBoardsAtOnce) {
    const Bytes answers = check_side_by_side(&boards[first * kCells], largest);
    std::memcpy(&valid[first], &answers, kBoardsAtOnce);
  }
  if (whole < valid.size()) {
    std::uint8_t padded[kBoardsAtOnce * kCells] = {};
    std::ranges::copy(boards.subspan(whole * kCells), padded);
    const Bytes answers = check_side_by_side(padded, largest);
    std::memcpy(&valid[whole], &answers, valid.size() - whole);
  }
  return std::ranges::max(load<std::array<std::uint8_t, kVectorBytes>>(&largest));
}

}  // namespace gridproof::sudoku
