if(GRIDPROOF_BASELINE_LANES)
  list(APPEND GRIDPROOF_LEVELS baseline)
endif()
gridproof_kernel(classic LEVELS baseline avx2 avx512 SOURCES bindings.cpp restart_search.cpp)

if(GRIDPROOF_BASELINE_LANES)
  target_compile_definitions(classic_baseline PRIVATE GRIDPROOF_LANES=${GRIDPROOF_BASELINE_LANES})
  target_compile_options(classic_baseline PRIVATE -Wno-psabi)
endif()
