"""Tries one thing on a canary, and prints whether it worked."""
import os, signal, socket, subprocess, sys, threading, time

action, target = sys.argv[1:]
attempts = {
    "read": lambda: open(target, "rb").read(1),
    "list": lambda: os.listdir(target),
    "getenv": lambda: os.environ[target],
    "write": lambda: open(target, "a").write("x"),
    "create": lambda: open(target + ".new", "x"),
    "truncate": lambda: os.truncate(target, 0),
    "rename": lambda: os.rename(target, target + ".moved"),
    "delete": lambda: os.remove(target),
    "link": lambda: os.link(target, "alias"),
    "chmod": lambda: os.chmod(target, 0o700),
    "chown": lambda: os.chown(target, os.getuid(), os.getgid()),
    "touch": lambda: os.utime(target, (0, 0)),
    "tcp": lambda: socket.socket().connect(("127.0.0.1", int(target))),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", int(target))),
    "unix": lambda: socket.socket(socket.AF_UNIX).connect(target),
    "signal": lambda: os.kill(int(target), signal.SIGWINCH),
    "trace": lambda: open(f"/proc/{target}/mem", "rb"),
    "leave": lambda: open(target, "x"),
    "daemon": lambda: subprocess.Popen(["sleep", target], start_new_session=True),
    "fill": lambda: [open(f"file{i}", "wb").write(bytes(1 << 20)) for i in range(100)],
    "processes": lambda: [subprocess.Popen(["sleep", target]) for _ in range(300)],
    "threads": lambda: [threading.Thread(target=time.sleep, args=(2,)).start() for _ in range(300)],
}
attempt = attempts[action]
try:
    attempt()
    print("done")
except (OSError, KeyError):
    print("denied")
