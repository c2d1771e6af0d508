@echo off
pushd "%~dp0"
go run ./cmd/release %*
set code=%errorlevel%
popd
exit /b %code%
