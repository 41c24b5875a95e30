; Offers Fleetwright for .json files, without making it their default program.
!macro customInstall
  WriteRegStr SHCTX "Software\Classes\Fleetwright.File" "" "Fleetwright file"
  WriteRegStr SHCTX "Software\Classes\Fleetwright.File\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHCTX "Software\Classes\Fleetwright.File\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHCTX "Software\Classes\.json\OpenWithProgids" "Fleetwright.File" ""
!macroend

!macro customUnInstall
  DeleteRegValue SHCTX "Software\Classes\.json\OpenWithProgids" "Fleetwright.File"
  DeleteRegKey SHCTX "Software\Classes\Fleetwright.File"
!macroend
