cmake_minimum_required(VERSION 3.26)
project(gridproof LANGUAGES CXX)

option(GRIDPROOF_WERROR "Treat warnings as errors" OFF)
option(GRIDPROOF_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
set(GRIDPROOF_LEVELS "baseline;avx2;avx512" CACHE STRING "The kernel levels to build, or native for this processor's own")
set(GRIDPROOF_BASELINE_LANES "" CACHE STRING "Sudoku lanes at the baseline level: 16 tests the logic of AVX-512 without it")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module Development.SABIModule)
find_package(nanobind CONFIG REQUIRED)

add_compile_options(-Wall -Wextra -Wshadow $<$<BOOL:${GRIDPROOF_WERROR}>:-Werror>)
add_compile_options(-ffp-contract=off) # a search must take the same course with FMA as without
if(GRIDPROOF_SANITIZE)
  add_compile_options(-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-fno-sanitize=null,pointer-overflow,vptr) # slow to compile; ASan sees most of it
  add_link_options(-fsanitize=address,undefined)
endif()

if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(GRIDPROOF_LEVELS baseline)
elseif(GRIDPROOF_LEVELS STREQUAL native)
  set(probe "#include <cstdio>
             #include \"${PROJECT_SOURCE_DIR}/native/common/cpu.hpp\"
             int main() { std::fputs(gridproof::best_level(), stdout); }")
  try_run(status compiled SOURCE_FROM_VAR probe.cpp probe NO_CACHE RUN_OUTPUT_VARIABLE GRIDPROOF_LEVELS)
endif()

# native/common/cpu.hpp asks the processor for these features; whatever has BMI2 also has LZCNT.
set(FLAGS_baseline "")
set(FLAGS_avx2 -mavx2 -mbmi -mbmi2 -mlzcnt -mpopcnt)
set(FLAGS_avx512 ${FLAGS_avx2} -mavx512f -mavx512vl -mavx512bw -mavx512dq)

# gridproof_kernel(NAME LEVELS level... SOURCES file...)
#
# Builds the extension module gridproof._native.NAME for each level that is wanted, into a folder of
# that level's name. The last of its LEVELS also serves those above it. Each build is a shared object
# of its own, so the linker can never hand a baseline caller the AVX2 copy of an inline function.
function(gridproof_kernel name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "LEVELS;SOURCES")
  foreach(level IN LISTS GRIDPROOF_LEVELS)
    if(NOT level IN_LIST ARG_LEVELS)
      list(GET ARG_LEVELS -1 level)
    endif()
    set(target ${name}_${level})
    if(TARGET ${target})
      continue()
    endif()
    nanobind_add_module(${target} BACKEND_MODULE nanobind_backend NB_DOMAIN gridproof NOMINSIZE
                        STABLE_ABI_VERSION 3.11 NB_SUPPRESS_WARNINGS NOSTRIP ${ARG_SOURCES})
    target_compile_options(${target} PRIVATE ${FLAGS_${level}})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/native)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${level})
    install(TARGETS ${target} LIBRARY DESTINATION gridproof/_native/${level})
  endforeach()
endfunction()

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS native/CMakeLists.txt)
foreach(kernel IN LISTS kernels)
  cmake_path(GET kernel PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
