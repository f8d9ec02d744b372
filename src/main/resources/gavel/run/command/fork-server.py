"""Forks a Python that has started, once for each run. ForkServer.java describes the protocol.

python -c THIS INPUT [MODULE...] PROGRAM. None of the program's code runs in the parent, which never holds an input or
an argument, and wipes what it has relayed. Exit code 1, of the parent or of a child, leaves the run to a fresh process.
"""
import sys

AT_START = set(sys.modules)

import _ctypes, atexit, gc, io, os, resource, select

PR_SET_CHILD_SUBREAPER, ALL_KINDS = 36, 0x40000000
REQUESTS, HEAD, CHUNK = 3, 16, 1 << 16
Generator = type(_ for _ in ())
input_file, *modules, program = sys.argv[1:]
folder = os.path.dirname(os.path.realpath(program))


def numbers(*values):
    return b"".join(value.to_bytes(8, sys.byteorder) for value in values)


def send(frame):
    if os.write(1, frame) != len(frame):
        os._exit(1)


def receive(length):
    got = b""
    while len(got) < length:
        got += os.read(REQUESTS, length - len(got)) or os._exit(1)
    return got


def become_the_program(output, errors):
    arguments = receive(int.from_bytes(receive(8), sys.byteorder))
    sys.argv = [program, *map(os.fsdecode, arguments.split(b"\0")[:-1])]
    sys.path[0] = folder
    for target, source in enumerate((os.open(input_file, os.O_RDONLY), output, errors)):
        os.dup2(source, target)
    for descriptor in range(REQUESTS, REQUESTS + 6):
        os.close(descriptor)
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__annotations__={}, __builtins__=__builtins__, __file__=program, __cached__=None)
    with open(program, "rb") as source:
        code = compile(source.read(), program, "exec")
    try:
        exec(code, vars(main))
    except SystemExit as asked:
        leave(0 if asked.code is None else asked.code)
    leave(0)


def has_last_words(thing):
    """Whether the interpreter's own ending, which costs more than most runs, would have it write or run code."""
    if type(thing) is Generator:
        return thing.gi_frame is not None and thing.gi_code.co_name != "<genexpr>"
    if type(thing) in (io.TextIOWrapper, io.BufferedReader, io.BufferedWriter, io.FileIO):
        return not thing.closed and thing.writable()
    return type(thing) not in (io.BytesIO, io.StringIO)


def leave(code):
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    made = gc.get_objects()
    finalised = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__")}
    if finalised and any(has_last_words(thing) for thing in made if type(thing) in finalised):
        os._exit(1)
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        stream.flush()
    os._exit(code)


def relay(frame, pipes):
    used = 0
    while pipes:
        for pipe in select.select(list(pipes), (), ())[0]:
            count = os.readv(pipe, [frame[HEAD:]])
            if count:
                frame[:HEAD] = numbers(pipes[pipe], count)
                send(frame[:HEAD + count])
                used = max(used, count)
            else:
                os.close(pipe)
                del pipes[pipe]
    frame[:HEAD + used] = bytes(HEAD + used)


def is_alone():
    """Whatever a child leaves behind becomes this process's child."""
    try:
        os.waitpid(-1, os.WNOHANG | ALL_KINDS)
    except ChildProcessError:
        return True
    return False


def prepare():
    if _ctypes.call_function(_ctypes.dlsym(_ctypes.dlopen(None), "prctl"), (PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)):
        os._exit(1)
    # It is the working folder, from which os.wait4 must import nothing.
    sys.path[0] = os.devnull
    for name in modules:
        __import__(name)
    if {name.partition(".")[0] for name in os.listdir(folder)} & (set(sys.modules) - AT_START):
        os._exit(1)
    # The first use sets up the compiler. After freeze, a child's collector sees the child's objects alone.
    compile("", "", "exec")
    gc.freeze()


def serve():
    frame = memoryview(bytearray(HEAD + CHUNK))
    send(numbers(0, 0))
    while True:
        (output, to_output), (errors, to_errors) = os.pipe(), os.pipe()
        select.select([REQUESTS], (), ())
        child = os.fork()
        if child == 0:
            become_the_program(to_output, to_errors)
        os.close(to_output)
        os.close(to_errors)
        relay(frame, {output: 1, errors: 2})
        _, status, used = os.wait4(child, 0)
        if not is_alone():
            os._exit(1)
        send(numbers(0, 24, status, int((used.ru_utime + used.ru_stime) * 1e6), used.ru_maxrss))


try:
    prepare()
    serve()
finally:
    os._exit(1)
