kept = [b"x" * (i + 10**6) for i in range(300)]
# expect: MLE
