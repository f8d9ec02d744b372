# The keys are described in docs/languages.md.

java:  # built and run by the JDK that runs gavel, so it has no commands
  name: Java
  extensions: [java]
  install: run gavel with a JDK, not a JRE
  hello: |
    class Main { public static void main(String[] args) { System.out.println("ok"); } }

cpp:
  name: C++
  extensions: [cpp, cc, cxx, c++, C]
  headers: [h, hh, hpp, hxx, inc, tcc]
  tool: [g++, clang++]
  version: [--version]
  compile: ["{tool}", -std=gnu++20, -O2, -pipe, -pthread, -DONLINE_JUDGE, -fdiagnostics-color=never,
            -I., "-idirafter{header-folder}", "-I{precompiled}", -o, "{program}", -x, c++, "{sources}", "{stack-guard}",
            "{static-runtime}"]
  debug: [-g, -Og, "-fsanitize=address,undefined", -fno-sanitize-recover=all, -D_GLIBCXX_DEBUG, -UNDEBUG]
  precompile: ["{tool}", -std=gnu++20, -O2, -pthread, -DONLINE_JUDGE,
               -o, bits/stdc++.h.gch, -x, c++-header, "{sources}"]
  server: spawn
  run: ["{program}"]
  install: "install g++ (Debian and Ubuntu: apt install g++)"
  hello: |
    #include <cstdio>
    int main() { try { throw "ok"; } catch (const char *word) { std::puts(word); } }

c:
  name: C
  extensions: [c]
  headers: [h, inc]
  tool: [gcc, clang]
  version: [--version]
  compile: ["{tool}", -std=gnu17, -O2, -pipe, -pthread, -DONLINE_JUDGE, -fdiagnostics-color=never,
            -I., "-idirafter{header-folder}", -o, "{program}", -x, c, "{sources}", "{stack-guard}", -lm]
  debug: [-g, -Og, "-fsanitize=address,undefined", -fno-sanitize-recover=all]
  server: spawn
  run: ["{program}"]
  install: "install gcc (Debian and Ubuntu: apt install gcc)"
  hello: |
    #include <stdio.h>
    int main(void) { puts("ok"); }

python:
  name: Python
  extensions: [py, py3]
  tool: [python3, python]
  # -I, so that no module in the current folder is imported outside the sandbox.
  locate: [-I, -c, "import sys; print(sys.executable, sys.prefix + '/lib', sys.base_prefix + '/lib', sys.prefix + '/pyvenv.cfg', sep='\\n')"]
  version: [--version]
  compile: ["{tool}", -I, -S, -c, "import sys; sys.tracebacklimit = 0; [compile(open(f, 'rb').read(), f, 'exec') for f in sys.argv[1:]]", "{sources}"]
  server: fork
  run: ["{tool}", -B, -s, "{main}"]
  environment: {PYTHONHASHSEED: 0, PYTHONUTF8: 1, OPENBLAS_NUM_THREADS: 1}
  install: "install Python 3 (Debian and Ubuntu: apt install python3)"
  hello: |
    print("ok")

script:  # a folder with its own build and run scripts, as in ICPC packages
  name: build script
  tool: [sh]
  compile: ["{tool}", -c, "if [ -f build ]; then exec ./build; fi"]
  run: ["{build}/run"]
