; For one user, so that it needs no administrator. The club's data is elsewhere, and never touched.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
!include MUI2.nsh

!define NAME "Eleven Hands"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\ElevenHands"
!define PYTHON "$INSTDIR\python\pythonw.exe"
!define START "-I -m tournament.launcher"

Name "${NAME} ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!define MUI_ICON "${FILES}\icon.ico"
!define MUI_UNICON "${FILES}\icon.ico"
!define MUI_WELCOMEPAGE_TEXT "This puts ${NAME} on this computer, with an icon on the desktop.$\r$\n$\r$\nIf it is here already, your club is kept. If it is running, it is closed first."
!define MUI_FINISHPAGE_RUN "${PYTHON}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${START}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your club's members and results are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows will not delete a program that is running, so that is the proof that it has closed.
!macro RemoveTheProgram
  SetOutPath "$TEMP"
  IfFileExists "${PYTHON}" 0 closed
  nsExec::Exec '"$INSTDIR\python\python.exe" -I -m tournament.cli stop'
  Pop $0
  again:
  StrCpy $1 0
  waiting:
  Delete "${PYTHON}"
  IfFileExists "${PYTHON}" 0 closed
  Sleep 500
  IntOp $1 $1 + 1
  IntCmp $1 40 0 waiting
  MessageBox MB_RETRYCANCEL "${NAME} is still running. Choose Close in its menu, or restart the computer." /SD IDCANCEL IDRETRY again
  Abort
  closed:
  RMDir /r "$INSTDIR\python"
  RMDir /r "$INSTDIR\licences"
!macroend

Section
  !insertmacro RemoveTheProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  ; Its own folder cannot be removed while a browser that it opened has it as the working one.
  SetOutPath "$PROFILE"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PYTHON}" "${START}" "$INSTDIR\icon.ico"
  CreateShortcut "$DESKTOP\${NAME}.lnk" "${PYTHON}" "${START}" "$INSTDIR\icon.ico"
  WriteRegStr HKCU "${LISTED}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\icon.ico"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
SectionEnd

Section Uninstall
  !insertmacro RemoveTheProgram
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$DESKTOP\${NAME}.lnk"
  Delete "$INSTDIR\icon.ico"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
