@echo off
rem Runs lifekit's executable jar. JAVA_HOME picks the JDK, and JAVA_OPTS adds options such as -Xmx8g.
rem It sets no variable, since the program that "conform" runs must see the user's environment as it was.
setlocal DisableDelayedExpansion
if defined JAVA_HOME goto home
java -XX:MaxRAMPercentage=60 %JAVA_OPTS% -jar "%~dp0..\lib\lifekit.jar" %*
exit /b %ERRORLEVEL%

:home
"%JAVA_HOME%\bin\java" -XX:MaxRAMPercentage=60 %JAVA_OPTS% -jar "%~dp0..\lib\lifekit.jar" %*
exit /b %ERRORLEVEL%
