@echo off
rem Runs an installed Skewer on the Java runtime that came with it.
setlocal
set "JAVA=%~dp0..\runtime\bin\java.exe"
set "JAR=%~dp0..\app\skewer.jar"
set "ARCHIVES=%LOCALAPPDATA%\Skewer\cache\archives"
"%~dp0..\lib\java.cmd" %*
