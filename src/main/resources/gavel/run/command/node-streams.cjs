// Loaded before a JavaScript program, so that its standard streams behave as files do, and it can measure its memory.

// Node queues what a pipe cannot take at once, and process.exit discards the queue. A stream is slow to make, so
// each is changed when the program first uses it.
for (const name of ["stdout", "stderr"]) {
  const original = Object.getOwnPropertyDescriptor(process, name);
  Object.defineProperty(process, name, {
    ...original,
    get() {
      Object.defineProperty(process, name, original);
      if (process[name]._handle) process[name]._handle.setBlocking(true);
      return process[name];
    },
  });
}

// Windows has no /dev/stdin, which programs written for a judge open by name.
if (process.platform === "win32") {
  const fs = require("fs");
  const STDIN = "/dev/stdin";
  const { createReadStream, openSync, readFile, readFileSync } = fs;
  const readFileLater = fs.promises.readFile;

  fs.readFileSync = (file, ...rest) => readFileSync(file === STDIN ? 0 : file, ...rest);
  fs.readFile = (file, ...rest) => readFile(file === STDIN ? 0 : file, ...rest);
  fs.openSync = (file, ...rest) => (file === STDIN ? 0 : openSync(file, ...rest));
  fs.promises.readFile = async (file, ...rest) =>
    file === STDIN ? readFileSync(0, ...rest) : readFileLater(file, ...rest);
  fs.createReadStream = (file, options) =>
    file === STDIN
      ? createReadStream("", { ...(typeof options === "string" ? { encoding: options } : options), fd: 0 })
      : createReadStream(file, options);
}

// Node reads its resident size in /proc, which the sandbox closes. Its peak stands in for that.
if (process.platform === "linux") {
  const rss = () => process.resourceUsage().maxRSS * 1024;
  process.memoryUsage = Object.assign(() => {
    const heap = require("v8").getHeapStatistics();
    const external = heap.external_memory ?? 0;
    return { rss: rss(), heapTotal: heap.total_heap_size, heapUsed: heap.used_heap_size, external, arrayBuffers: external };
  }, { rss });
}
