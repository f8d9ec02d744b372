/* Starts one program again and again, inside a sandbox that is set up once. None of the program's code runs in this
   process. ForkServer.java describes the protocol. It is compiled as C or as C++. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST_REQUEST = 1 << 16, CHUNK = 1 << 16, HEAD = 16 };

static char request[LONGEST_REQUEST];
static char *words[LONGEST_REQUEST + 2];
static char frame[HEAD + CHUNK];

static void receive(char *into, size_t length) {
  while (length > 0) {
    ssize_t count = read(0, into, length);
    if (count <= 0) _exit(0);
    into += count;
    length -= count;
  }
}

static void send_frame(int64_t kind, int64_t length) {
  memcpy(frame, &kind, 8);
  memcpy(frame + 8, &length, 8);
  if (write(1, frame, HEAD + length) != HEAD + length) _exit(1);
}

static void read_arguments(char *program) {
  int64_t length;
  int count = 0;
  receive((char *)&length, 8);
  receive(request, length);
  words[count++] = program;
  for (char *word = request; word < request + length; word += strlen(word) + 1) words[count++] = word;
  words[count] = 0;
}

static void relay(int output, int errors) {
  struct pollfd pipes[2] = {{output, POLLIN, 0}, {errors, POLLIN, 0}};
  while (pipes[0].fd >= 0 || pipes[1].fd >= 0) {
    if (poll(pipes, 2, -1) < 0) _exit(1);
    for (int i = 0; i < 2; i++) {
      ssize_t count = pipes[i].revents ? read(pipes[i].fd, frame + HEAD, CHUNK) : -1;
      if (count > 0) send_frame(i + 1, count);
      if (count == 0) {
        close(pipes[i].fd);
        pipes[i].fd = -1;
      }
    }
  }
}

static void serve(const char *input_file) {
  int output[2], errors[2], status;
  int input = open(input_file, O_RDONLY | O_CLOEXEC);
  struct rusage used;
  pid_t child;
  if (input < 0 || pipe2(output, O_CLOEXEC) || pipe2(errors, O_CLOEXEC)) _exit(1);
  child = vfork();
  if (child == 0) {
    dup2(input, 0);
    dup2(output[1], 1);
    dup2(errors[1], 2);
    execv(words[0], words);
    _exit(1);
  }
  close(input);
  close(output[1]);
  close(errors[1]);
  relay(output[0], errors[0]);
  if (child < 0 || wait4(child, &status, 0, &used) != child) _exit(1);
  /* Whatever it left behind has become this process's child. */
  if (waitpid(-1, 0, WNOHANG | __WALL) >= 0 || errno != ECHILD) _exit(1);
  int64_t micros = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000 + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
  int64_t end[3] = {status, micros, used.ru_maxrss};
  memcpy(frame + HEAD, end, sizeof end);
  send_frame(0, sizeof end);
}

/* spawn-server INPUT PROGRAM */
int main(int count, char **arguments) {
  if (count != 3 || prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)) return 1;
  send_frame(0, 0);
  for (;;) {
    read_arguments(arguments[2]);
    serve(arguments[1]);
  }
}
