/* Linked into a C or C++ generator, so that time() gives its seed. It is compiled as either language. */
#include <stdlib.h>
#include <time.h>

#if defined(__GLIBC__) || defined(__APPLE__)
static time_t seed;

/* These two C libraries pass the program's arguments to its constructors. */
__attribute__((constructor(101))) static void read_seed(int count, char **arguments) {
  seed = count > 1 ? (time_t)atoll(arguments[1]) : 0;
}

/* Under a name of its own, as the library's declaration differs from one system to the next. */
#ifdef __APPLE__
time_t seeded_time(time_t *copy) __asm__("_time");
#else
time_t seeded_time(time_t *copy) __asm__("time");
#endif

__attribute__((weak)) time_t seeded_time(time_t *copy) {
  if (copy) {
    *copy = seed;
  }
  return seed;
}
#endif
