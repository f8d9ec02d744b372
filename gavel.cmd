@echo off
rem Runs gavel, from a checkout or as bin\gavel.cmd of the zip. A checkout is built first when its jar is
rem missing or older than its sources.
setlocal EnableExtensions DisableDelayedExpansion

rem Not "java" alone, which Windows would first look for in a student's folder.
set "java="
for %%f in (java.exe) do set "java=%%~$PATH:f"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
set "fault=a JDK, 17 or later, is needed; install one, or set JAVA_HOME"
if not exist "%java%" goto fail

set "checkout=-Dgavel.installed=true"
for %%f in ("%~dp0.") do set "home=%%~ff"
if exist "%home%\pom.xml" goto in_a_checkout

for %%f in ("%~dp0..\lib") do set "tools=%%~ff"
set "jar=%tools%\gavel.jar"
set "fault=lib\gavel.jar is missing; put the zip's bin folder on the PATH rather than copy gavel.cmd"
if not exist "%jar%" goto fail
set "archives=%LOCALAPPDATA%\gavel\start-up"
if defined GAVEL_CACHE for %%f in ("%GAVEL_CACHE%\start-up") do set "archives=%%~ff"
goto run

:in_a_checkout
set "jar=%home%\target\gavel.jar"
set "tools=%home%\src\main\cds"
set "archives=%home%\target"
set "checkout=-Dgavel.checkout=%home%"
if exist "%jar%" goto run

:build
set "maven="
for %%f in (mvn.cmd) do set "maven=%%~$PATH:f"
set "fault=Maven is needed to build gavel; install it, then run this again"
if not defined maven goto fail
echo gavel: building target\gavel.jar; the first time, Maven downloads its libraries 1>&2
rem Maven leaves deleted resources in place, and they would be bundled.
if exist "%home%\target\quick\classes\bundled" rmdir /s /q "%home%\target\quick\classes\bundled"
if exist "%jar%" del "%jar%"
if exist "%archives%\archives.stamp" del "%archives%\archives.stamp"
set "fault=the build failed"
call "%maven%" -B -q -f "%home%\pom.xml" -Dstyle.color=never -Dquick -Dmaven.test.skip package <nul 1>&2
if errorlevel 1 goto fail
set "checkout=-Dgavel.built=true"

:run
rem Class-data archives fit one jar and one JDK, and the stamp says which they were made for.
for %%j in ("%java%") do for %%f in ("%jar%") do set "wanted=%%~tj %%~zj %%~tf %%~zf"
set "made="
if exist "%archives%\archives.stamp" set /p made=<"%archives%\archives.stamp"
if "%made%"=="%wanted%" goto start
if not exist "%archives%" mkdir "%archives%"
call "%tools%\make-archives.cmd" <nul >"%archives%\archives.log" 2>&1
>"%archives%\archives.stamp" echo %wanted%

:start
rem A JVM that cannot start exits with 1, which would mean "not accepted". So gavel adds 100 to its own exit codes.
"%java%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms56m -Xmn40m -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote -XX:ArchiveRelocationMode=0 "-XX:SharedArchiveFile=%archives%\gavel.jsa" "-Dgavel.archives=%archives%" -Dgavel.launcher=true "%checkout%" -jar "%jar%" %*
set "code=%errorlevel%"
if "%code%"=="110" goto build
if "%code%"=="100" exit /b 0
if "%code%"=="101" exit /b 1
if "%code%"=="102" exit /b 2
if "%code%"=="103" exit /b 3
set "fault=judge error: the JVM that runs gavel did not start, or did not finish; it needs a JDK, 17 or later"
for %%v in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do if defined %%v set "fault=judge error: the JVM that runs gavel did not start, or did not finish; %%v gives it options that may clash with those of gavel, so try without that variable"

:fail
echo gavel: %fault% 1>&2
exit /b 3
