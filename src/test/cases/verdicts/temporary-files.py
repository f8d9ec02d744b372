import subprocess, tempfile, threading
with tempfile.NamedTemporaryFile("w") as file:
    print(sum(map(int, open("/dev/stdin").read().split())), file=file, flush=True)
    worker = threading.Thread(target=subprocess.run, args=(["cat", file.name],))
    worker.start()
    worker.join()
# expect: AC
