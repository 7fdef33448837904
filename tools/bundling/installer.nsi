; Installs for one user, so it needs no administrator. tools/bundle.py defines SOURCE, the folder to install.
; Saved games are in $LOCALAPPDATA\hop-and-quack, which nothing here touches.

!include common.nsh
SetCompressor /SOLID lzma

!include MUI2.nsh

!define STARTER "$INSTDIR\Hop and Quack.exe"
!define PROGRAM "$INSTDIR\${WINDOW_PROGRAM}"
!define SHORTCUT "$SMPROGRAMS\Hop & Quack.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\hop-and-quack"

BrandingText " "
InstallDir "$LOCALAPPDATA\Programs\Hop and Quack"
VIAddVersionKey FileDescription "Hop & Quack Setup"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Dutch

; An edited levels.yaml is somebody's work. An unedited one has the date of the program's own copy.
!macro RemoveProgram
    GetFileTime "$INSTDIR\levels.yaml" $0 $1
    GetFileTime "$INSTDIR\_internal\game\levels.yaml" $2 $3
    ${If} "$0 $1" == "$2 $3"
        Delete "$INSTDIR\levels.yaml"
    ${EndIf}
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "${STARTER}"
    Delete "${PROGRAM}"
    Delete "$INSTDIR\hop-and-quack.exe"
    Delete "$INSTDIR\README.txt"
!macroend

Section
    ${If} ${FileExists} "${STARTER}"
        !insertmacro RemoveProgram
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r /x levels.yaml "${SOURCE}\*"
    File "/oname=_internal\game\levels.yaml" "${SOURCE}\levels.yaml"
    SetOverwrite off
    File "${SOURCE}\levels.yaml"
    SetOverwrite on
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"
    WriteRegStr HKCU "${KEY}" DisplayName "Hop & Quack"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
