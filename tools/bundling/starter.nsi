; "Hop and Quack.exe", which people double-click. It starts the game, or says to unpack the ZIP first.
; Opened inside a ZIP, a program is unpacked alone, and PyInstaller's own could only complain of a missing DLL.

!include common.nsh
!include FileFunc.nsh

SilentInstall silent
Caption "Hop & Quack"
Icon "${ICON}"
VIAddVersionKey FileDescription "Hop & Quack"

!macro UnpackFirst LANGUAGE TEXT
    LoadLanguageFile "${NSISDIR}\Contrib\Language files\${LANGUAGE}.nlf"
    LangString UNPACK_FIRST ${LANG_${LANGUAGE}} "${TEXT}"
!macroend
!insertmacro UnpackFirst English \
    "Please unpack the ZIP file first: right-click it and choose Extract All. Then start the game in the new folder."
!insertmacro UnpackFirst German \
    "Bitte entpacke zuerst die ZIP-Datei: Rechtsklick, dann Alle extrahieren. Starte das Spiel danach im neuen Ordner."
!insertmacro UnpackFirst French \
    "Décompressez d'abord le fichier ZIP : clic droit, puis Extraire tout. Lancez ensuite le jeu dans le nouveau dossier."
!insertmacro UnpackFirst Italian \
    "Prima estrai il file ZIP: clic destro, poi Estrai tutto. Quindi avvia il gioco nella nuova cartella."
!insertmacro UnpackFirst Dutch \
    "Pak eerst het ZIP-bestand uit: klik er met rechts op en kies Alles uitpakken. Start het spel daarna in de nieuwe map."

Section
    ${If} ${FileExists} "$EXEDIR\${WINDOW_PROGRAM}"
    ${AndIf} ${FileExists} "$EXEDIR\_internal\*.*"
        ${GetParameters} $0
        ExecWait '"$EXEDIR\${WINDOW_PROGRAM}" $0' $1
        SetErrorLevel $1
    ${Else}
        MessageBox MB_ICONINFORMATION|MB_SETFOREGROUND $(UNPACK_FIRST)
        SetErrorLevel 1
    ${EndIf}
SectionEnd
