file(READ page.html html)
file(READ page.css css)
file(READ ${generated}/report.js js)
# MSVC takes at most 16,380 bytes in one piece of a string literal.
string(REPLACE "function " ")page\" R\"page(function " js "${js}")
file(REMOVE ${generated}/report_page.h)
configure_file(report_page.h.in ${generated}/report_page.h @ONLY)
