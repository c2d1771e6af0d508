/* The other programs on a Windows desktop, as the tests need them. */
#include <stdio.h>
#include <string.h>
#include <windows.h>

static void print(const WCHAR *text) {
  static char utf8[1 << 16];
  WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, sizeof utf8, NULL, NULL);
  puts(utf8);
}

/* Keeps a file open until the input ends. */
static int hold(const char *path, DWORD sharing) {
  while (CreateFileA(path, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) {
    if (GetLastError() != ERROR_SHARING_VIOLATION) return 1;
    Sleep(10);
  }
  puts("held");
  fflush(stdout);
  getchar();
  return 0;
}

static int paste(void) {
  HANDLE text = OpenClipboard(NULL) ? GetClipboardData(CF_UNICODETEXT) : NULL;
  if (text) print(GlobalLock(text));
  CloseClipboard();
  return !text;
}

/* Starts a program with no console, as Explorer does. Prints and closes its message box, and exits as it does. */
static int launch(char *command) {
  STARTUPINFOA startup = {.cb = sizeof startup};
  PROCESS_INFORMATION child;
  if (!CreateProcessA(NULL, command, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup, &child)) return 1;
  while (WaitForSingleObject(child.hProcess, 50) == WAIT_TIMEOUT) {
    HWND box = FindWindowA("#32770", "Quartet");
    WCHAR text[4096];
    if (box && IsWindowVisible(box) && SendDlgItemMessageW(box, 0xffff, WM_GETTEXT, ARRAYSIZE(text), (LPARAM)text)) {
      print(text);
      SendMessageW(box, WM_COMMAND, IDOK, 0);
    }
  }
  DWORD code;
  GetExitCodeProcess(child.hProcess, &code);
  return (int)code;
}

int main(int count, char **args) {
  if (count == 3 && !strcmp(args[1], "scanner")) return hold(args[2], 0);
  if (count == 3 && !strcmp(args[1], "spreadsheet")) return hold(args[2], FILE_SHARE_READ);
  if (count == 3 && !strcmp(args[1], "explorer")) return launch(args[2]);
  if (count == 2 && !strcmp(args[1], "paste")) return paste();
  return 1;
}
