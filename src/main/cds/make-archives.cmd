@echo off
rem Does what make-archives does, for gavel.cmd, which has set java, jar and archives.
setlocal EnableExtensions DisableDelayedExpansion
set "work=%archives%\cds"
if exist "%work%" rmdir /s /q "%work%"
if exist "%archives%\*.jsa" del /f /q "%archives%\*.jsa"
mkdir "%work%"
pushd "%work%"
if errorlevel 1 exit /b 1

"%java%" -XshowSettings:properties -version 2>settings.txt
for /f "tokens=1,3" %%a in (settings.txt) do if "%%a"=="java.runtime.version" set "version=%%b"
"%java%" -XX:DumpLoadedClassList=guest.list "%~dp0Typical.java"
"%java%" -Xshare:dump -XX:SharedClassListFile=guest.list "-XX:SharedArchiveFile=%archives%\guest-%version%.jsa"

set "GAVEL_CACHE=%work%\cache"
"%java%" -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList=gavel.list -cp "%jar%" gavel.cli.Rehearsal
"%java%" -Xshare:dump -XX:SharedClassListFile=gavel.list "-XX:SharedArchiveFile=%archives%\gavel.jsa" -cp "%jar%"
popd
rmdir /s /q "%work%"
