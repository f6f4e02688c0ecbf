@echo off
rem Runs the command line from a checkout, building it first if it is missing or older than its sources.
setlocal
set "STBENCH_ROOT=%~dp0"
set "STBENCH_JAR=%~dp0src\cli\target\stbench.jar"

powershell -NoProfile -Command "Set-Location -LiteralPath $env:STBENCH_ROOT; $jar = Get-Item -LiteralPath $env:STBENCH_JAR -ErrorAction SilentlyContinue; $sources = @(Get-Item pom.xml, *\pom.xml, src\*\pom.xml) + @(Get-Item *\src\main, src\*\src\main | Get-ChildItem -Recurse); if (-not $jar -or ($sources | Where-Object LastWriteTime -gt $jar.LastWriteTime)) { exit 1 }"
if errorlevel 1 (
  echo stbench: building with Maven, which takes a moment 1>&2
  call mvn --quiet --batch-mode -f "%STBENCH_ROOT%pom.xml" -Dquick -Dmaven.test.skip -pl src/cli -am package 1>&2 || exit /b 2
)

if defined JAVA_HOME (set "STBENCH_JAVA=%JAVA_HOME%\bin\java") else (set "STBENCH_JAVA=java")
"%STBENCH_JAVA%" %STBENCH_OPTS% -jar "%STBENCH_JAR%" %*
exit /b %errorlevel%
