; The Windows installer: for one user, with no administrator. packaging/windows builds it.
Target amd64-unicode
!include MUI2.nsh

Name Lanebook
OutFile target/Lanebook-setup.exe
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Lanebook"
BrandingText "Lanebook ${VERSION}"

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lanebook"
!define BOOKS "Software\Classes\Lanebook.Book"
!define MUI_ICON assets/icon.ico
!define MUI_UNICON assets/icon.ico
!define MUI_WELCOMEPAGE_TEXT "This installs Lanebook for you alone, or brings it up to date.$\n$\nYour books are not touched."
!define MUI_FINISHPAGE_RUN "$INSTDIR\lanebookw.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Lanebook. Your books and their backups stay where they are."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be deleted. It is never stopped from here, since it may have work to save.
!macro RemoveOnceClosed program
    ${Do}
        Delete "$INSTDIR\${program}"
        ${IfNot} ${FileExists} "$INSTDIR\${program}"
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Lanebook is open. Close it, then click Retry." /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RemoveOnceClosed lanebookw.exe
    !insertmacro RemoveOnceClosed lanebook.exe
    SetOutPath $INSTDIR
    File ${PROGRAMS}/lanebook.exe
    File ${PROGRAMS}/lanebookw.exe
    File /oname=license.txt LICENSE
    File /oname=font-license.txt assets/fonts/LICENSE.md
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The shortcut starts in this folder.
    SetOutPath $DOCUMENTS
    CreateShortcut "$SMPROGRAMS\Lanebook.lnk" "$INSTDIR\lanebookw.exe"

    WriteRegStr HKCU "Software\Classes\.lanebook" "" Lanebook.Book
    WriteRegStr HKCU "${BOOKS}" "" "Lanebook book"
    WriteRegStr HKCU "${BOOKS}\DefaultIcon" "" "$INSTDIR\lanebookw.exe,0"
    WriteRegStr HKCU "${BOOKS}\shell\open\command" "" '"$INSTDIR\lanebookw.exe" "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${LISTED}" DisplayName Lanebook
    WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\lanebookw.exe,0"
    WriteRegStr HKCU "${LISTED}" Publisher "The Lanebook authors"
    WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTED}" NoModify 1
    WriteRegDWORD HKCU "${LISTED}" NoRepair 1
SectionEnd

; File by file, so that a book saved beside the program stays.
Section Uninstall
    !insertmacro RemoveOnceClosed lanebookw.exe
    !insertmacro RemoveOnceClosed lanebook.exe
    Delete "$INSTDIR\license.txt"
    Delete "$INSTDIR\font-license.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Lanebook.lnk"
    DeleteRegKey HKCU "Software\Classes\.lanebook"
    DeleteRegKey HKCU "${BOOKS}"
    DeleteRegKey HKCU "${LISTED}"
    !insertmacro TellExplorer
SectionEnd
