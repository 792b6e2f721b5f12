gridproof_kernel(sudoku LEVELS baseline avx2 avx512
                 SOURCES bindings.cpp restart_search.cpp check.cpp generate.cpp solve.cpp)

if(GRIDPROOF_BASELINE_LANES)
  target_compile_definitions(sudoku_baseline PRIVATE GRIDPROOF_LANES=${GRIDPROOF_BASELINE_LANES})
  target_compile_options(sudoku_baseline PRIVATE -Wno-psabi)
endif()
