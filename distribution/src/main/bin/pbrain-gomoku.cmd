@echo off
rem Runs "gomoku brain", for referees that take a program and no arguments.
"%~dp0gomoku.cmd" brain %*
