#include "common/cpu.hpp"

#include <nanobind/nanobind.h>

NB_MODULE(cpu, module) { module.def("best_level", gridproof::best_level); }
