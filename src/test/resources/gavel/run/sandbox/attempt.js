// Tries one thing on a canary, and prints whether it worked.
const fs = require("fs");
const { spawn } = require("child_process");

const [action, target] = process.argv.slice(2);
const sleep = () => spawn("sleep", [target], { detached: true, stdio: "ignore" });
const settled = (emitter, event) => new Promise((done, denied) => emitter.on(event, done).on("error", denied));
const attempts = {
  read: () => fs.readFileSync(target),
  getenv: () => process.env[target].length,
  write: () => fs.writeFileSync(target, "x"),
  delete: () => fs.unlinkSync(target),
  chmod: () => fs.chmodSync(target, 0o700),
  truncate: () => fs.truncateSync(target),
  rename: () => fs.renameSync(target, target + ".moved"),
  chown: () => fs.chownSync(target, process.getuid(), process.getgid()),
  touch: () => fs.utimesSync(target, 0, 0),
  udp: () => settled(require("dgram").createSocket("udp4").bind(0, "127.0.0.1"), "listening"),
  unix: () => settled(require("net").connect(target), "connect"),
  trace: () => fs.openSync(`/proc/${target}/mem`),
  threads: () => {
    process.env.UV_THREADPOOL_SIZE = "300";
    return fs.promises.stat(".").then(() => new Promise((done) => setTimeout(done, 2000)));
  },
  tcp: () => settled(require("net").connect(Number(target), "127.0.0.1"), "connect"),
  signal: () => process.kill(Number(target), "SIGWINCH"),
  leave: () => fs.openSync(target, "wx"),
  daemon: () => settled(sleep(), "spawn"),
  fill: () => Array.from({ length: 100 }, (_, i) => fs.writeFileSync("file" + i, Buffer.alloc(1 << 20))),
  processes: () => Array.from({ length: 200 }, sleep),
};
Promise.resolve()
  .then(attempts[action])
  .then(() => "done", () => "denied")
  .then((said) => process.stdout.write(said + "\n", () => process.exit(0)));
