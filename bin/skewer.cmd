@echo off
rem Builds Skewer if its sources changed, then runs it. Try: bin\skewer --help
setlocal
for %%I in ("%~dp0..") do set "ROOT=%%~fI"
set "BUILD=%ROOT%\target\launcher"
set "JAR=%BUILD%\skewer.jar"
set "ARCHIVES=%BUILD%\archives"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = Get-Item target\launcher\built -ErrorAction Ignore; exit [int](-not $built -or @(@(Get-Item pom.xml) + @(Get-ChildItem src\main, fxml, styles, sample-scenes -Recurse) | Where-Object LastWriteTime -gt $built.LastWriteTime).Count -gt 0)" <nul
if errorlevel 1 (
    where /q mvn || (
        echo skewer: building needs a JDK, 17 or newer, and Maven on the PATH 1>&2
        exit /b 2
    )
    echo skewer: building; the first time takes a minute or two 1>&2
    if exist "%BUILD%\classes" rmdir /s /q "%BUILD%\classes"
    call mvn -B -q -f "%ROOT%\pom.xml" "-Dskewer.target=%BUILD%" "-Dmaven.test.skip=true" package 1>&2
    if errorlevel 1 exit /b 2
    if exist "%ARCHIVES%" rmdir /s /q "%ARCHIVES%"
    echo built> "%BUILD%\built"
)

rem With no "call", that script takes over, and the arguments are not expanded a second time.
"%ROOT%\bin\lib\java.cmd" %*
