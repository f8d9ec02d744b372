import re
import sys

input_file, answer_file, feedback = sys.argv[1:4]


def reject(reason):
    with open(feedback + "teammessage.txt", "w") as message:
        message.write(reason)
    sys.exit(43)


with open(input_file) as text:
    secret = int(text.read())
for _ in range(7):
    line = sys.stdin.buffer.readline(100).strip()
    if not re.fullmatch(rb"\d{1,3}", line):
        reject("expected a guess")
    guess = int(line)
    if guess == secret:
        print("right", flush=True)
        sys.exit(42)
    print("higher" if guess < secret else "lower", flush=True)
reject("no guess was right")
