#pragma once

/// For a loop that every voxel passes through: it is compiled once more for each newer family of processors,
/// and the loader picks one. Such a function must be local to its file, and must not throw.
#if defined(__x86_64__) && defined(__linux__) && defined(__GNUC__) && !defined(__clang__)
#define ENDPLATE_VECTORISED \
  [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), gnu::flatten]]
#else
#define ENDPLATE_VECTORISED
#endif
