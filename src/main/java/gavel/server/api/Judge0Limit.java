package gavel.server.api;

import java.util.Locale;

/**
 * The numbers of a Judge0 request, with the original's defaults and bounds. Times are in seconds,
 * and sizes in KB.
 */
enum Judge0Limit {
  CPU_TIME_LIMIT(5, 0, 15),
  CPU_EXTRA_TIME(1, 0, 5),
  WALL_TIME_LIMIT(10, 1, 20),
  MEMORY_LIMIT(128_000, 2048, 512_000),
  STACK_LIMIT(64_000, 0, 128_000),
  MAX_PROCESSES_AND_OR_THREADS(60, 1, 120),
  MAX_FILE_SIZE(1024, 0, 4096),
  NUMBER_OF_RUNS(1, 1, 20);

  final int usual;
  final int least;
  final int most;

  Judge0Limit(int usual, int least, int most) {
    this.usual = usual;
    this.least = least;
    this.most = most;
  }

  String field() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean isATime() {
    return name().contains("TIME");
  }
}
