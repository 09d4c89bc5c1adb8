@echo off
rem Runs the gomoku command, with the flags that lib\java.sh gives it on Unix.
setlocal

set "GOMOKU_JAVA=java.exe"
if defined JAVA_HOME set "GOMOKU_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME if not exist "%GOMOKU_JAVA%" goto no_java

set "GOMOKU_FLAGS=-Xlog:all=warning,cds*=off:stderr"
if "%~1"=="brain" set "GOMOKU_FLAGS=-XX:-PrintWarnings -Xmn8m"

rem Java refuses to start with two collectors, so options of the user's leave the choice to it.
set "GOMOKU_COLLECTOR=-XX:+UseSerialGC"
if defined GOMOKU_JAVA_OPTS set "GOMOKU_COLLECTOR="
if defined JAVA_TOOL_OPTIONS set "GOMOKU_COLLECTOR="
if defined JDK_JAVA_OPTIONS set "GOMOKU_COLLECTOR="
if defined _JAVA_OPTIONS set "GOMOKU_COLLECTOR="

"%GOMOKU_JAVA%" -Xshare:auto -XX:-UsePerfData -Dfile.encoding=UTF-8 -Xlog:disable %GOMOKU_FLAGS% %GOMOKU_COLLECTOR% %GOMOKU_JAVA_OPTS% -jar "%~dp0..\lib\gomoku.jar" %*
exit /b %ERRORLEVEL%

:no_java
echo gomoku: JAVA_HOME names a folder that has no bin\java.exe 1>&2
exit /b 1
