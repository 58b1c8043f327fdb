; Installs for one user, with no administrator. packaging/dist defines VERSION, FILES and SETUP.
; Saves are in %APPDATA%\Cardroom, which nothing here touches.

!include MUI2.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cardroom"
!define APP_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\cardroom.exe"

Name Cardroom
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Cardroom"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Cardroom ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Cardroom
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Cardroom Setup"
VIAddVersionKey LegalCopyright "MIT or Apache 2.0"

!define MUI_ICON "..\icons\cardroom.ico"
!define MUI_UNICON "..\icons\cardroom.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\cardroom.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString SavedGame ${LANG_ENGLISH} "Cardroom game"
LangString SavedGame ${LANG_GERMAN} "Cardroom-Partie"
LangString SavedGame ${LANG_SPANISH} "Partida de Cardroom"
LangString StillRunning ${LANG_ENGLISH} "Cardroom is running. Close it, and then try again."
LangString StillRunning ${LANG_GERMAN} "Cardroom läuft noch. Schließe es, und versuch es dann erneut."
LangString StillRunning ${LANG_SPANISH} "Cardroom está abierto. Ciérralo y vuelve a intentarlo."

; A program that is running cannot be deleted. A silent run then changes nothing, and ends with status 2.
!macro DeleteProgram
  again:
  ClearErrors
  Delete "$INSTDIR\cardroom.exe"
  IfErrors 0 deleted
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY again
  Abort
  deleted:
!macroend

!macro OpenWithCardroom class
  WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "$INSTDIR\cardroom.exe,0"
  WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"$INSTDIR\cardroom.exe" "%1"'
!macroend

!macro TellTheShell
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  !insertmacro DeleteProgram
  SetOutPath "$INSTDIR"
  File "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Cardroom.lnk" "$INSTDIR\cardroom.exe"
  WriteRegStr HKCU "${APP_PATH}" "" "$INSTDIR\cardroom.exe"

  WriteRegStr HKCU "${CLASSES}\cardroom" "" "URL:Cardroom"
  WriteRegStr HKCU "${CLASSES}\cardroom" "URL Protocol" ""
  !insertmacro OpenWithCardroom cardroom
  WriteRegStr HKCU "${CLASSES}\.cardroom" "" Cardroom.Game
  WriteRegStr HKCU "${CLASSES}\Cardroom.Game" "" "$(SavedGame)"
  !insertmacro OpenWithCardroom Cardroom.Game
  !insertmacro TellTheShell

  WriteRegStr HKCU "${UNINSTALL}" DisplayName Cardroom
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\cardroom.exe,0"
  WriteRegStr HKCU "${UNINSTALL}" Publisher "The Cardroom developers"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0
SectionEnd

; Each file by its name, since the player may have chosen a folder that holds others.
Section Uninstall
  !insertmacro DeleteProgram
  Delete "$INSTDIR\cardroom.com"
  Delete "$INSTDIR\README.txt"
  Delete "$INSTDIR\LICENSE-MIT.txt"
  Delete "$INSTDIR\LICENSE-APACHE.txt"
  Delete "$INSTDIR\LICENSES-THIRD-PARTY.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Cardroom.lnk"
  DeleteRegKey HKCU "${APP_PATH}"
  DeleteRegKey HKCU "${CLASSES}\cardroom"
  DeleteRegKey HKCU "${CLASSES}\.cardroom"
  DeleteRegKey HKCU "${CLASSES}\Cardroom.Game"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro TellTheShell
SectionEnd
