// Which kernel levels this processor can run. The features match the flags in CMakeLists.txt.
#pragma once

namespace gridproof {

inline const char* best_level() {
#if defined(__x86_64__)
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
  if (avx2) return avx512 ? "avx512" : "avx2";
#endif
  return "baseline";
}

}  // namespace gridproof
