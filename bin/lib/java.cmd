@echo off
rem Runs %JAR% on %JAVA% with these arguments, keeping its class archives in %ARCHIVES%. See archive.sh.
setlocal
set "KIND=window"
for %%C in (pick check convert info render parts schedule plan section scan report help -h --help -V --version) do if "%~1"=="%%C" set "KIND=commands"
set OPTIONS="@%~dp0java.options"
set OPTIONS=%OPTIONS% "@%~dp0%KIND%.options"

rem An archive holds for one JVM and one jar, so its name has the jar's size and date.
for %%F in ("%JAR%") do set "KEY=%%~zF-%%~tF"
set "KEY=%KEY:/=%"
set "KEY=%KEY::=%"
set "ARCHIVE=%ARCHIVES%\%KIND%-%KEY: =%.jsa"
set "LIST=%ARCHIVE%.%RANDOM%"
mkdir "%ARCHIVES%" 2>nul
set SHARING=
if exist "%ARCHIVES%" set SHARING="-XX:DumpLoadedClassList=%LIST%"
if exist "%ARCHIVE%" set SHARING="-XX:SharedArchiveFile=%ARCHIVE%"

rem The console shows UTF-8 while Skewer runs. chcp would swallow piped input, so it gets none.
set CODEPAGE=
for /f "tokens=2 delims=:." %%P in ('chcp 2^>nul ^<nul') do set /a "CODEPAGE=%%P"
if defined CODEPAGE chcp 65001 >nul <nul
"%JAVA%" %OPTIONS% %SHARING% %SKEWER_OPTS% -jar "%JAR%" %*
set "STATUS=%ERRORLEVEL%"
if defined CODEPAGE chcp %CODEPAGE% >nul <nul

if not exist "%LIST%" exit /b %STATUS%
rem Only a run that read a scene has enough to teach.
findstr SceneReader "%LIST%" >nul && "%JAVA%" %OPTIONS% -Xshare:dump "-XX:SharedClassListFile=%LIST%" "-XX:SharedArchiveFile=%LIST%.new" -cp "%JAR%" >nul 2>&1 && move /y "%LIST%.new" "%ARCHIVE%" >nul 2>&1
del /f /q "%LIST%" "%LIST%.new" 2>nul
exit /b %STATUS%
