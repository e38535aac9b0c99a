@echo off
rem Double-click this to start Eleven Hands from a download of the source.
cd /d "%~dp0"
if not exist run.py (
  echo Right-click the download, choose Extract All, and start from the folder that it makes.
  pause
  exit /b 1
)
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>&1
if %errorlevel% equ 0 goto start
rem Windows has a "python" of its own, which only opens the Store, and fails this check.
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>&1
if %errorlevel% equ 0 goto start
echo Eleven Hands needs Python 3.11 or later, and this computer has none.
echo Get it from https://www.python.org/downloads/ and then double-click this file again.
echo Or use the Eleven Hands installer, which needs no Python.
pause
exit /b 1

:start
%PYTHON% run.py %*
if errorlevel 1 pause
