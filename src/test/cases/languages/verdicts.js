const fs = require("fs");
const kept = [];
const touched = (size) => new Uint8Array(size).fill(1);
const down = (depth) => (depth === 0 ? 0 : down(depth - 1) + 1);

switch (fs.readFileSync("/dev/stdin", "utf8").split("\n")[0]) {
  case "loose":
    fs.writeSync(1, "3 \r\n\r\n");
    process.exit(0);
  case "nothing":
    process.exit(0);
  case "binary":
    fs.writeSync(1, Buffer.from([0, 27, 255]));
    break;
  case "throw":
    console.log(3);
    console.log(kept[5].length); // the crash
  case "exit":
    console.log(3);
    process.exit(7);
  case "noise":
    console.error("x".repeat(4 << 20));
    break;
  case "spin":
    for (;;);
  case "sleep":
    setTimeout(() => {}, 60000);
    break;
  case "flood":
    for (;;) fs.writeSync(1, "x".repeat(1 << 16));
  case "at-once":
    kept.push(touched(1 << 30));
    break;
  case "bit-by-bit":
    for (let i = 0; i < 1024; i++) kept.push(new Array(1 << 17).fill(i));
    break;
  case "imitate":
    console.error("FATAL ERROR: JavaScript heap out of memory");
    process.exit(134);
  case "nearly-all":
    kept.push(touched(115 << 20));
    break;
  case "garbage":
    for (let i = 0; i < 100; i++) kept[0] = new Array(1 << 20).fill(i);
    break;
  case "deep":
    down(200000);
    break;
  case "endless":
    down(-1);
}
console.log((3).toFixed(0));
