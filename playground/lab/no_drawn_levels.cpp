// The Tiled and LDtk readers need libraries that are not built for the browser.
#include "common/text/source.h"
#include "level.h"

namespace beset::internal {

beset_status read_drawn_level(std::string /*text*/, const beset_level_def& def,
                              beset_level& /*level*/, beset_error* error) {
  return refuse_text(def.name, {},
                     "first turn this level into world text, with beset level FILE --export "
                     "walls.toml, and drop that in",
                     error, BESET_UNSUPPORTED);
}

}  // namespace beset::internal
