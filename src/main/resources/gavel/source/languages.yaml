# The keys are described in docs/languages.md.

java:
  name: Java
  builder: jdk  # the JDK that runs gavel, so there are no commands; only this entry may have the key
  extensions: [java]
  debug: [-ea]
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
  install: install g++
  packages: {apt: g++, brew: gcc, winget: BrechtSanders.WinLibs.POSIX.UCRT}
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
  install: install gcc
  packages: {apt: gcc, brew: gcc, winget: BrechtSanders.WinLibs.POSIX.UCRT}
  hello: |
    #include <stdio.h>
    int main(void) { puts("ok"); }

python:
  name: Python
  extensions: [py, py3]
  tool: [python3, python, py]
  # -I, so that no module in the current folder is imported outside the sandbox.
  locate: [-I, -c, "import sys; print(sys.executable, sys.prefix + '/lib', sys.base_prefix + '/lib', sys.prefix + '/pyvenv.cfg', sep='\\n')"]
  version: [--version]
  compile: ["{tool}", -I, -S, -c, "import sys; sys.tracebacklimit = 0; [compile(open(f, 'rb').read(), f, 'exec') for f in sys.argv[1:]]", "{sources}"]
  server: fork
  run: ["{tool}", -B, -s, "{main}"]
  environment: {PYTHONHASHSEED: 0, PYTHONUTF8: 1, OPENBLAS_NUM_THREADS: 1}
  install: install Python 3
  packages: {apt: python3, brew: python, winget: Python.Python.3.12}
  hello: |
    print("ok")

pypy:
  name: PyPy
  variant-of: python
  extensions: [py, py3]
  tool: [pypy3, pypy]
  folders: [~/.pyenv/versions/*/bin]
  locate: [-I, -c, "import sys; print(sys.executable, sys.prefix + '/lib', sys.base_prefix + '/lib', sys.prefix + '/pyvenv.cfg', sep='\\n')"]
  version: [--version]
  compile: ["{tool}", -I, -S, -c, "import sys; sys.tracebacklimit = 0; [compile(open(f, 'rb').read(), f, 'exec') for f in sys.argv[1:]]", "{sources}"]
  run: ["{tool}", -B, -s, "{main}"]
  memory: 80MB
  reserves: 1300MB  # setrecursionlimit asks for 1.3 KB a level, for up to a million levels
  # The nursery would be half of the processor's cache, however large that is.
  environment: {PYTHONHASHSEED: 0, PYTHONUTF8: 1, PYPY_GC_NURSERY: 4MB}
  install: install PyPy 3
  packages: {apt: pypy3, brew: pypy3}
  hello: |
    print("ok")

kotlin:  # the compiler and its programs run on the JDK that runs gavel
  name: Kotlin
  extensions: [kt]
  tool: [kotlinc]
  folders: [~/.sdkman/candidates/kotlin/current/bin]
  compile: ["{java}", -XX:+UseSerialGC, -XX:TieredStopAtLevel=1, -XX:-UsePerfData, -Xmx1g, -Xss8m,
            "-Djava.io.tmpdir={build}", "-Duser.home={build}", -cp, "{home}/lib/kotlin-compiler.jar",
            org.jetbrains.kotlin.cli.jvm.K2JVMCompiler, -nowarn, -no-reflect, -include-runtime, -d, program.jar,
            "{plain-sources}"]
  check: ["{java}", -XX:+UseSerialGC, -XX:TieredStopAtLevel=1, -XX:-UsePerfData, -Xmx256m, -cp, "{guest-jar}",
          gavel.guest.JarCheck, program.jar, "{plain-main}"]
  compile-time: 90s
  compile-memory: 2GB
  run: ["{java}", -XX:+IgnoreUnrecognizedVMOptions,  # only Linux's JVM knows of containers
        -XX:+UseSerialGC, -XX:-UsePerfData, -XX:-UseContainerSupport, -XX:ActiveProcessorCount=2,
        -XX:StackReservedPages=0, -Xrs, -Xlog:disable, -XX:+DisplayVMOutputToStderr, -XX:+CrashOnOutOfMemoryError,
        -XX:+SuppressFatalErrorMessage, "-Xms{memory-mb}m", "-Xmx{memory-mb}m", -XX:NewRatio=15, "{jvm-stack}",
        -Dfile.encoding=UTF-8, -Duser.language=en, -Duser.country=US, -Djava.io.tmpdir=., -DONLINE_JUDGE=true,
        -cp, "{guest-jar}", gavel.guest.JarMain, "{build}/program.jar"]
  memory: 80MB
  crash: ^Exception in thread "[^"]*" (.*)
  out-of-memory: ^Aborting due to java.lang.OutOfMemoryError
  install: install Kotlin, as with 'sdk install kotlin'
  packages: {brew: kotlin}
  hello: |
    fun main() = println("ok")

rust:
  name: Rust
  extensions: [rs]
  tool: [rustc]
  folders: [~/.cargo/bin]
  locate: [--print, sysroot]
  version: [--version]
  compile: ["{tool}", --edition=2021, -O, --crate-name=main, --color=never, -Cstrip=debuginfo, -Cdebuginfo=0,
            "--remap-path-prefix={build}=", "-Clink-arg={stack-guard}", -o, "{program}", "{main}"]
  debug: [-Coverflow-checks=on, -Cdebug-assertions=on]
  compile-time: 40s
  run: ["{program}"]
  memory: 4MB
  crash: ^thread .* panicked at (?:'(.*)', .*|.*\n(.*))
  install: install Rust
  packages: {apt: rustc, brew: rust, winget: Rustlang.Rustup}
  hello: |
    fn main() { println!("ok"); }

go:
  name: Go
  extensions: [go]
  tool: [go]
  folders: [/usr/local/go/bin]
  locate: [env, GOROOT]
  version: [version]
  compile: ["{tool}", build, -buildmode=exe, "-gcflags=-trimpath={build}", "-ldflags=-s -w", -o, "{program}",
            "{plain-sources}"]
  compile-time: 90s
  # From Go 1.20, the standard library comes as source alone.
  warm-up: |
    package main
    import (_ "bufio"; _ "container/heap"; _ "container/list"; _ "fmt"; _ "io/ioutil"; _ "math/big"; _ "math/rand")
    func main() {}
  run: ["{program}"]
  memory: 16MB
  environment: {CGO_ENABLED: 0, GO111MODULE: "off", GOTOOLCHAIN: local, GOMAXPROCS: 2, GOMEMLIMIT: "{memory-mb}MiB",
                GOROOT: "{home}"}
  crash: "^(?:panic|fatal error): (.*)"
  install: install Go
  packages: {apt: golang-go, brew: go, winget: GoLang.Go}
  hello: |
    package main
    import "os"
    func main() { os.Stdout.WriteString("ok\n") }

javascript:
  name: JavaScript
  extensions: [js, cjs, mjs]
  tool: [node, nodejs]
  folders: [~/.nvm/versions/node/*/bin]
  locate: [-p, process.execPath]
  version: [--version]
  compile: ["{tool}", --check, "{plain-main}"]
  run: ["{tool-with-stack}", "--stack-size={stack-kb}", "--max-old-space-size={memory-mb}", --max-semi-space-size=8,
        "{dev-stdin}", "{plain-main}"]
  memory: 80MB
  readable: [/usr/share/nodejs, /etc/ssl/openssl.cnf]
  crash: ^(\w*Error\b.*)|(?<=\^\r?\n)(\S.*)  # or any other value that was thrown
  out-of-memory: JavaScript heap out of memory|invalid size error
  install: install Node.js
  packages: {apt: nodejs, brew: node, winget: OpenJS.NodeJS.LTS}
  hello: |
    console.log("ok");

script:  # a folder with its own build and run scripts, as in ICPC packages
  name: build script
  tool: [sh]
  compile: ["{tool}", -c, "if [ -f build ]; then exec ./build; fi"]
  run: ["{build}/run"]
