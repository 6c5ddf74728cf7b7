// A comparison as one page that needs no other file. Its script is in lab/report.
#pragma once

#include "results/standings.h"

namespace beset::lab {

std::string html_report(const Standings& standings, const std::string& metric);

}  // namespace beset::lab
