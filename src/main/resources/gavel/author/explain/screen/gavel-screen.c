/* Runs before main, and forks once for each job. A child goes on into main with some changes switched on.
   Bench.java describes the protocol. It is compiled as C or as C++. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ENDED, WRONG, CRASHED, OUT_OF_STEPS };
enum { LONGEST_OUTPUT = 1 << 16, LONGEST_REQUEST = 1 << 21, MOST_PROBES = 64 };

int gavel_junk;
static long picks[3], most_steps, *steps;
static char printed[LONGEST_OUTPUT], *cursor;

int gavel_on(int low, int high) {
  return (low <= picks[0] && picks[0] <= high) || (low <= picks[1] && picks[1] <= high) ||
         (low <= picks[2] && picks[2] <= high);
}

/* A global's constructor may get here first. */
int gavel_step(void) {
  if (steps && ++*steps > most_steps) _exit(1);
  return 1;
}

static long number(void) {
  long value = strtol(cursor, &cursor, 10);
  cursor++;
  return value;
}

static void report(int status, long length) {
  char head[64];
  int ending = *steps > most_steps ? OUT_OF_STEPS : status ? CRASHED : ENDED;
  if (ending != ENDED) length = 0;
  if (write(1, head, sprintf(head, "%d %ld %ld\n", ending, *steps, length)) < 0 || write(1, printed, length) < 0) _exit(1);
}

/* Returns whether this is the child. */
static int run(const char *input, long size) {
  static struct itimerval patience;
  int in[2], out[2], status;
  long length = 0, count;
  pid_t child;
  *steps = 0;
  if (pipe(in) || pipe(out) || write(in[1], input, size) != size || close(in[1]) || (child = fork()) < 0) _exit(1);
  if (child == 0) {
    patience.it_value.tv_sec = 1;
    setitimer(ITIMER_PROF, &patience, 0);
    dup2(in[0], 0);
    dup2(out[1], 1);
    close(out[0]);
    close(2);
    return 1;
  }
  close(in[0]);
  close(out[1]);
  while ((count = read(out[0], printed + length, LONGEST_OUTPUT - length)) > 0) length += count;
  close(out[0]);
  waitpid(child, &status, 0);
  report(status, length);
  return 0;
}

__attribute__((constructor(102))) static void screen(void) {
  static char *inputs[MOST_PROBES];
  static long sizes[MOST_PROBES];
  static char request[LONGEST_REQUEST];
  long length = 0, count, i;
  while ((count = read(0, request + length, LONGEST_REQUEST - 1 - length)) > 0) length += count;
  cursor = request;
  steps = (long *)mmap(0, sizeof *steps, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  gavel_junk = number();
  for (i = 0, count = number(); i < count; i++) {
    sizes[i] = number();
    inputs[i] = cursor;
    cursor += sizes[i];
  }
  for (count = number(); count > 0; count--) {
    long probe = number();
    most_steps = number();
    for (i = 0; i < 3; i++) picks[i] = number();
    if (run(inputs[probe], sizes[probe])) return;
  }
  _exit(0);
}
