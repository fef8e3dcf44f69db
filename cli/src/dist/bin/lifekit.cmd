@echo off
rem Runs lifekit's executable jar. JAVA_HOME picks the JDK, and JAVA_OPTS adds options such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:MaxRAMPercentage=60 %JAVA_OPTS% -jar "%~dp0..\lib\lifekit.jar" %*
exit /b %ERRORLEVEL%
