#include <nanobind/nanobind.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "common/released.hpp"
#include "constraints/model.hpp"
#include "constraints/reader.hpp"
#include "constraints/search.hpp"

namespace nb = nanobind;

namespace gridproof::constraints {
namespace {

void make_language(Language* language, int digit_count, nb::tuple automaton) {
  new (language) Language(Reader(1, digit_count).automaton(automaton));
}

void make_model(Model* model, int cell_count, int digit_count, nb::list distincts, nb::list sums,
                nb::list tables, nb::list cells_and_languages) {
  const Reader reader(cell_count, digit_count);
  const auto constraints = reader.read(distincts, sums, tables, {});
  std::vector<Line> lines;
  for (const nb::handle each : cells_and_languages) {
    Cells cells = reader.cells(each[0]);
    Language& language = nb::cast<Language&>(each[1]);
    require(language.length() == cells.size() && language.digit_count() == digit_count,
            "a line does not fit its language");
    lines.push_back({std::move(cells), &language});
  }
  const nb::gil_scoped_release released;
  new (model) Model(constraints, lines);
}

// A byte for each cell: its only digit, or else 0.
nb::bytes decided(const Candidates& candidates) {
  std::string digits;
  for (const Digits mask : candidates) digits += char(is_single(mask) ? greatest_digit(mask) : 0);
  return nb::bytes(digits.data(), digits.size());
}

nb::list leftovers_of(const Model& model) {
  nb::list listed;
  for (const auto& [sum, terms] : model.leftovers) listed.append(nb::make_tuple(sum.cells, terms));
  return listed;
}

// The search, in the smallest build that has room for the model.
class AnySearch {
 public:
  explicit AnySearch(const Model& model)
      : cell_count_(model.cell_count), search_(smallest(model)) {}

  void start(const Candidates& candidates, const Candidates& preferred) {
    check(candidates);
    check(preferred);
    std::visit([&](auto& search) { search->start(candidates, preferred); }, search_);
  }

  bool yields_to_singles(const Candidates& candidates) {
    check(candidates);
    return std::visit([&](auto& search) { return search->yields_to_singles(candidates); }, search_);
  }

  nb::object next(std::int64_t budget, nb::handle deadline) {
    bool is_found = false;
    run(deadline, [&](auto& search, StopCheck& stop) { is_found = search.next(budget, stop); });
    return is_found ? nb::object(decided(candidates())) : nb::none();
  }

  nb::list split(const Candidates& candidates, std::size_t wanted, nb::handle deadline) {
    check(candidates);
    std::vector<Candidates> parts;
    run(deadline,
        [&](auto& search, StopCheck& stop) { parts = search.split(candidates, wanted, stop); });
    nb::list listed;
    for (const Candidates& part : parts) listed.append(decided(part));
    return listed;
  }

  std::int64_t count(std::int64_t limit, std::int64_t budget, nb::handle deadline) {
    std::int64_t found = 0;
    run(deadline, [&](auto& search, StopCheck& stop) {
      while (found < limit && search.next(budget, stop)) stop.found = ++found;
    });
    return found;
  }

  Candidates candidates() const {
    return std::visit(
        [&](auto& search) {
          return Candidates(search->grid().masks, search->grid().masks + cell_count_);
        },
        search_);
  }

  bool finished() const {
    return std::visit([](auto& search) { return search->finished(); }, search_);
  }

  std::int64_t guesses() const {
    return std::visit([](auto& search) { return search->guesses(); }, search_);
  }

 private:
  static constexpr Room kSmall{88, 9}, kMiddling{256, 16};

  using Build = std::variant<std::unique_ptr<Search<kSmall>>, std::unique_ptr<Search<kMiddling>>,
                             std::unique_ptr<Search<kMostRoom>>>;

  static Build smallest(const Model& model) {
    const auto fits = [&](Room room) {
      return model.cell_count <= room.cells && model.digit_count <= room.digits;
    };
    if (fits(kSmall)) return std::make_unique<Search<kSmall>>(model);
    if (fits(kMiddling)) return std::make_unique<Search<kMiddling>>(model);
    return std::make_unique<Search<kMostRoom>>(model);
  }

  void check(const Candidates& candidates) const {
    require(std::ssize(candidates) == cell_count_, "expected a mask for each cell");
  }

  void run(nb::handle deadline, auto&& work) {
    run_released(deadline, [&](StopCheck& stop) {
      std::visit([&](auto& search) { work(*search, stop); }, search_);
    });
  }

  int cell_count_;
  Build search_;
};

}  // namespace
}  // namespace gridproof::constraints

NB_MODULE(constraints, module) {
  using namespace gridproof::constraints;
  nb::class_<Language>(module, "Language").def("__init__", make_language);
  nb::class_<Model>(module, "Model")
      .def("__init__", make_model)
      .def_prop_ro("leftovers", leftovers_of);
  nb::class_<AnySearch>(module, "Search")
      .def(nb::init<const Model&>(), nb::keep_alive<1, 2>())
      .def("_start", &AnySearch::start)
      .def("yields_to_singles", &AnySearch::yields_to_singles)
      .def("_next", &AnySearch::next)
      .def("split", &AnySearch::split)
      .def("_count", &AnySearch::count)
      .def_prop_ro("candidates", &AnySearch::candidates)
      .def_prop_ro("finished", &AnySearch::finished)
      .def_prop_ro("guesses", &AnySearch::guesses);
}
