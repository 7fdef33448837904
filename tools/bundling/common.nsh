; What the installer and the starter share. tools/bundle.py defines VERSION, ICON and OUTPUT.

; A 64-bit program where NSIS can make one, since it also runs in a Wine that has no 32-bit half.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh

!define WINDOW_PROGRAM "hop-and-quack-window.exe"

Name "Hop & Quack" "Hop && Quack"
OutFile "${OUTPUT}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Hop & Quack"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"
