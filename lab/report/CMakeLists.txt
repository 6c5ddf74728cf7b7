# The report's page is compiled into the command. esbuild only strips the types: ./dev lint checks them.
find_program(ESBUILD NAMES esbuild.cmd esbuild REQUIRED)
set(generated ${PROJECT_BINARY_DIR}/lab/generated)
add_custom_command(OUTPUT ${generated}/report_page.h
  COMMAND ${ESBUILD} main.ts --bundle --minify --target=es2020 --log-level=warning
    --outfile=${generated}/report.js
  COMMAND ${CMAKE_COMMAND} -Dgenerated=${generated} -P embed.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS axis.ts card.ts chart.ts data.ts dom.ts embed.cmake format.ts heat.ts main.ts page.css
    page.html replay.ts report_page.h.in series.ts stage.ts table.ts theme.ts timeline.ts
  VERBATIM)
add_custom_target(beset_report_page DEPENDS ${generated}/report_page.h)
