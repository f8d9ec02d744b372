// Windows has no /dev/stdin, which programs written for a judge open by name.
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
