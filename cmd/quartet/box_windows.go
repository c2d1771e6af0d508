package main

import "golang.org/x/sys/windows"

// showBox returns once the user has closed the message box.
func showBox(text string, failure bool) {
	var icon uint32 = windows.MB_ICONINFORMATION
	if failure {
		icon = windows.MB_ICONERROR
	}
	if words, err := windows.UTF16PtrFromString(text); err == nil {
		_, _ = windows.MessageBox(0, words, windows.StringToUTF16Ptr("Quartet"), icon|windows.MB_SETFOREGROUND) // there is no other way left to tell
	}
}
