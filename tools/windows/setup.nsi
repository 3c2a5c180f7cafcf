; The installer for Windows. tools/windows_installer.py gathers its files, and defines STAGE, VERSION and OUTPUT.
; It writes and removes only folders of its own making. The books are in Documents, which it never opens.

Target amd64-unicode
RequestExecutionLevel user
SetCompressor /SOLID lzma
ManifestDPIAware true
Name "mazebook"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\mazebook"
BrandingText "mazebook ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\mazebook"
!define STUDIO "$INSTDIR\python\pythonw.exe"
!define STUDIO_ARGUMENTS "-m mazebook.cli.desktop"

!include MUI2.nsh
!define MUI_ICON "${STAGE}/mazebook.ico"
!define MUI_UNICON "${STAGE}/mazebook.ico"
!define MUI_WELCOMEPAGE_TEXT "This puts mazebook ${VERSION} into your Start menu. It needs no administrator and no \
  network.$\r$\n$\r$\nYour books are kept in Documents, in the folder Maze books. Installing, upgrading and \
  uninstalling leave them as they are."
!define MUI_FINISHPAGE_RUN "${STUDIO}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${STUDIO_ARGUMENTS}"
!define MUI_FINISHPAGE_RUN_TEXT "Open the studio"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your books stay in Documents."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro RemoveTheProgram
  again:
    IfFileExists "${STUDIO}" 0 stopped
    ClearErrors
    FileOpen $0 "${STUDIO}" a
    IfErrors 0 closed
    MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "The studio is still running. Open mazebook from the Start menu, \
      press Quit, and then press Retry here." /SD IDCANCEL IDRETRY again
    Abort "Nothing was changed."
  closed:
    FileClose $0
  stopped:
    RMDir /r "$INSTDIR\python"
    RMDir /r "$INSTDIR\notices"
!macroend

Section
  !insertmacro RemoveTheProgram
  SetOutPath "$INSTDIR"
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\mazebook.lnk" "${STUDIO}" "${STUDIO_ARGUMENTS}" "$INSTDIR\mazebook.ico"
  WriteRegStr HKCU "${ENTRY}" DisplayName "mazebook"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\mazebook.ico"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveTheProgram
  Delete "$SMPROGRAMS\mazebook.lnk"
  Delete "$INSTDIR\mazebook.ico"
  Delete "$INSTDIR\mazebook.cmd"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  RMDir /r "$LOCALAPPDATA\mazebook\Cache"
  RMDir /r "$LOCALAPPDATA\mazebook\Logs"
  RMDir "$LOCALAPPDATA\mazebook"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
