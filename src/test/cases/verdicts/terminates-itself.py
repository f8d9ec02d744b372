import os
os.kill(os.getpid(), 15)
# expect: RE
# says: SIGTERM
# needs: seccomp
