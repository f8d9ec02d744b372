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
