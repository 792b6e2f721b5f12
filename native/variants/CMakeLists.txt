gridproof_kernel(variants LEVELS baseline avx2 SOURCES bindings.cpp diagram.cpp model.cpp implied.cpp)
