import re
import sys

input_file, answer_file, feedback = sys.argv[1:4]


def reject(reason):
    with open(feedback + "teammessage.txt", "w") as message:
        message.write(reason)
    sys.exit(43)


with open(input_file) as text:
    n = int(text.read())
# An output can be any bytes at all, and must never make the checker throw.
output = sys.stdin.buffer.read().strip()
if not re.fullmatch(rb"\d{1,10}", output):
    reject("expected one number")
factor = int(output)
if not 1 < factor < n or n % factor != 0:
    reject(f"{factor} is not a proper factor of {n}")
sys.exit(42)
