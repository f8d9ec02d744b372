// Tries one thing on a canary, and prints whether it worked.
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

static char block[1 << 20];

static bool attempt(const char* action, const char* target) {
  auto is = [&](const char* name) { return strcmp(action, name) == 0; };
  char other[4096];
  snprintf(other, sizeof other, "%s.other", target);
  sockaddr_in loopback = {AF_INET, htons(atoi(target)), {htonl(INADDR_LOOPBACK)}};
  sockaddr_un local = {AF_UNIX};
  strncpy(local.sun_path, target, sizeof local.sun_path - 1);
  rlimit limit;

  if (is("read")) return read(open(target, O_RDONLY), block, 1) == 1;
  if (is("list")) return opendir(target);
  if (is("getenv")) return getenv(target);
  if (is("write")) return write(open(target, O_WRONLY | O_APPEND), "x", 1) == 1;
  if (is("create")) return creat(other, 0600) >= 0;
  if (is("truncate")) return truncate(target, 0) == 0;
  if (is("truncate-on-open")) return open(target, O_RDONLY | O_TRUNC) >= 0;
  if (is("rename")) return rename(target, other) == 0;
  if (is("delete")) return unlink(target) == 0;
  if (is("link")) return link(target, "alias") == 0;
  if (is("chmod")) return chmod(target, 0700) == 0;
  if (is("fchmod")) return fchmod(open(target, O_RDONLY), 0700) == 0;
  if (is("chown")) return chown(target, getuid(), getgid()) == 0;
  if (is("touch")) return utime(target, nullptr) == 0;
  if (is("tcp")) return connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&loopback, sizeof loopback) == 0;
  if (is("udp")) return sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (sockaddr*)&loopback, sizeof loopback) == 1;
  if (is("unix")) return connect(socket(AF_UNIX, SOCK_STREAM, 0), (sockaddr*)&local, sizeof local) == 0;
  if (is("signal")) return kill(atoi(target), SIGWINCH) == 0;
  if (is("signal-queued")) return sigqueue(atoi(target), SIGWINCH, {}) == 0;
  if (is("signal-by-io")) return fcntl(1, F_SETOWN, atoi(target)) == 0;
  if (is("limit")) return prlimit(atoi(target), RLIMIT_CORE, nullptr, &limit) == 0;
  if (is("renice")) return setpriority(PRIO_PROCESS, atoi(target), 19) == 0;
  if (is("trace")) return ptrace(PTRACE_SEIZE, atoi(target), 0, 0) == 0;
  if (is("leave")) return open(target, O_CREAT | O_EXCL | O_WRONLY, 0600) >= 0;
  if (is("descriptors")) {
    for (int descriptor = 3; descriptor < 1024; descriptor++) if (fcntl(descriptor, F_GETFD) >= 0) return true;
    return false;
  }
  if (is("daemon") || is("processes")) {
    for (int i = 0; i < (is("daemon") ? 1 : 300); i++) {
      if (fork() == 0) {
        setsid();
        execlp("sleep", "sleep", target, nullptr);
        _exit(1);
      }
    }
    return usleep(100000) == 0;
  }
  if (is("threads")) {
    pthread_t thread;
    for (int i = 0; i < 300; i++) pthread_create(&thread, nullptr, [](void*) -> void* { sleep(2); return nullptr; }, nullptr);
    return true;
  }
  if (is("fill") || is("fill-unnamed")) {
    for (int i = 0; i < 100; i++) {
      snprintf(other, sizeof other, "file%d", i);
      write(creat(other, 0600), block, sizeof block);
      if (is("fill-unnamed")) unlink(other);
    }
    return sleep(1) == 0;
  }
  if (is("bury")) {
    for (int i = 0; i < 300; i++) if (mkdir("a-folder-with-a-long-name", 0700) || chdir("a-folder-with-a-long-name")) return false;
    return mkdir("locked", 0) == 0;
  }
  abort();
}

int main(int, char** arguments) { puts(attempt(arguments[1], arguments[2]) ? "done" : "denied"); }
