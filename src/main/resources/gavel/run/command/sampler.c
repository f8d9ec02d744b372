/* Linked into a C or C++ program that is run again to see where it is. NativeSampler.java reads the notes.
   It is compiled as either language, in any standard that a problem asks for. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

#define HEADING "Stack"
#define MOST_FRAMES 100
#define DIGITS 16

struct sample {
  char text[sizeof HEADING + MOST_FRAMES * (DIGITS + 3)];
  int length, frames;
};

static long samples;

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *frame, void *notes) {
  struct sample *sample = (struct sample *)notes;
  int was_interrupted = 0, digit;
  unsigned long address = _Unwind_GetIPInfo(frame, &was_interrupted);
  /* A return address may belong to the line after the call. */
  address -= !was_interrupted;
  memcpy(sample->text + sample->length, " 0x", 3);
  sample->length += 3 + DIGITS;
  for (digit = 1; digit <= DIGITS; digit++, address >>= 4) {
    sample->text[sample->length - digit] = "0123456789abcdef"[address & 15];
  }
  return ++sample->frames < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* A program may have globals named write or open, so this goes straight to the kernel. */
static void take_sample(int number) {
  int programs_errno = errno;
  struct sample sample = {HEADING, sizeof HEADING - 1, 0};
  _Unwind_Backtrace(note_frame, &sample);
  sample.text[sample.length++] = '\n';
  syscall(SYS_write, samples, sample.text, (long)sample.length);
  if (number == SIGSYS) {
    syscall(SYS_exit_group, 1L);
  }
  errno = programs_errno;
}

__attribute__((constructor(101))) static void start_sampling(void) {
  static struct sigaction action;
  static struct itimerval timer = {{0, 5000}, {0, 5000}};
  samples = syscall(SYS_openat, (long)AT_FDCWD, ".gavel-samples", (long)(O_WRONLY | O_APPEND));
  /* The unwinder sets itself up on first use, which a signal handler must not do. */
  take_sample(0);
  action.sa_handler = take_sample;
  action.sa_flags = SA_RESTART;
  sigfillset(&action.sa_mask);
  sigaction(SIGPROF, &action, 0);
  sigaction(SIGSYS, &action, 0);
  setitimer(ITIMER_PROF, &timer, 0);
}
