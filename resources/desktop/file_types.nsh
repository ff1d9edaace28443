; The installer offers Karakuri under "Open with" for each ending that it reads, and becomes the
; default only where an ending has no owner. So Zillions keeps its .zrf files.

!macro AddEnding ending
  WriteRegStr SHCTX "Software\Classes\.${ending}\OpenWithProgids" "Karakuri.Program" ""
!macroend

!macro AddOwnEnding ending
  !insertmacro AddEnding ${ending}
  ReadRegStr $0 HKCR ".${ending}" ""
  StrCmp $0 "" 0 +2
  WriteRegStr SHCTX "Software\Classes\.${ending}" "" "Karakuri.Program"
!macroend

!macro RemoveEnding ending
  DeleteRegValue SHCTX "Software\Classes\.${ending}\OpenWithProgids" "Karakuri.Program"
!macroend

!macro RemoveOwnEnding ending
  !insertmacro RemoveEnding ${ending}
  ReadRegStr $0 SHCTX "Software\Classes\.${ending}" ""
  StrCmp $0 "Karakuri.Program" 0 +2
  DeleteRegValue SHCTX "Software\Classes\.${ending}" ""
!macroend

!macro EachEnding verb
  !insertmacro ${verb}OwnEnding gmc
  !insertmacro ${verb}OwnEnding gmc4
  !insertmacro ${verb}OwnEnding klisp
  !insertmacro ${verb}OwnEnding mexpr
  !insertmacro ${verb}OwnEnding zrf
  !insertmacro ${verb}Ending asm
  !insertmacro ${verb}Ending bas
  !insertmacro ${verb}Ending fxp
  !insertmacro ${verb}Ending mx
  ; SHCNE_ASSOCCHANGED, so that Explorer shows the change at once.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro AddFileTypes
  WriteRegStr SHCTX "Software\Classes\Karakuri.Program" "" "Karakuri"
  WriteRegStr SHCTX "Software\Classes\Karakuri.Program\DefaultIcon" "" "$INSTDIR\karakuri.exe,0"
  WriteRegStr SHCTX "Software\Classes\Karakuri.Program\shell\open\command" "" \
    '"$INSTDIR\karakuri.exe" "%1"'
  !insertmacro EachEnding Add
!macroend

!macro RemoveFileTypes
  DeleteRegKey SHCTX "Software\Classes\Karakuri.Program"
  !insertmacro EachEnding Remove
!macroend
