/* Linked into C and C++ programs, so that a stack overflow can be told from any other SIGSEGV.
   It is compiled as either language. AddressSanitizer has a handler of its own. */
#ifdef __has_feature
#if __has_feature(address_sanitizer) && !defined(__SANITIZE_ADDRESS__)
#define __SANITIZE_ADDRESS__
#endif
#endif
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)
#include <signal.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/syscall.h>

static char spare_stack[1 << 16];
static uintptr_t stack_start;

/* A program may have globals named write or raise, so the handler goes straight to the kernel. */
#ifdef __cplusplus
#include <unistd.h>
#else
extern long syscall(long number, ...);
#endif

static void on_fault(int number, siginfo_t *fault, void *context) {
  static const char message[] = "\n[stack overflow]\n";
  uintptr_t address = (uintptr_t)fault->si_addr;
  struct rlimit size;
  uintptr_t stack_end;
  (void)context;
  /* The program may have raised it. */
  getrlimit(RLIMIT_STACK, &size);
  stack_end = stack_start - size.rlim_cur;
  if (size.rlim_cur != RLIM_INFINITY && address < stack_end + (1 << 20) && address > stack_end - (60 << 20)) {
    syscall(SYS_write, 2, message, sizeof message - 1);
  }
  /* A real fault repeats when this returns; a signal that was sent does not. */
  if (fault->si_code <= 0) {
    syscall(SYS_kill, syscall(SYS_getpid), number);
  }
}

__attribute__((constructor(101))) static void guard_stack(void) {
  char here;
  static stack_t spare;
  static struct sigaction action;
  spare.ss_sp = spare_stack;
  spare.ss_size = sizeof spare_stack;
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  stack_start = (uintptr_t)&here;
  sigaltstack(&spare, 0);
  sigaction(SIGSEGV, &action, 0);
}
#endif
