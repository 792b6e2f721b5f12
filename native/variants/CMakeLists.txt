gridproof_kernel(variants LEVELS baseline avx2 SOURCES bindings.cpp model.cpp implied.cpp)
