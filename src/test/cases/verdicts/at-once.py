table = [0] * 10**12
# expect: MLE
# needs: seccomp
