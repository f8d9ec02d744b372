#include <signal.h>
#include <time.h>
#include <unistd.h>
int main(void) {
  timer_t timer;
  timer_create(CLOCK_MONOTONIC, &(struct sigevent){.sigev_signo = SIGKILL}, &timer);
  timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_nsec = 1000}, 0);
  sleep(20);
}
// expect: RE
// needs: seccomp
