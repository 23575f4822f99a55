@echo off
rem Runs an installed Skewer on the Java runtime that came with it.
"%~dp0..\runtime\bin\java.exe" "@%~dp0..\lib\java.options" %SKEWER_OPTS% -jar "%~dp0..\app\skewer.jar" %*
exit /b %ERRORLEVEL%
