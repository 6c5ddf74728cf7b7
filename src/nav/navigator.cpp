#include "nav/grid/routes.h"
#include "nav/surface/surface_router.h"
#include "nav/volume/volume_router.h"

namespace beset::internal {

Owned<Navigator> make_navigator(const Allocator& allocator, const Scenery& scenery,
                                bool for_surface) {
  if (scenery.dimensions == 3) {
    return make_owned<VolumeRouter>(allocator, allocator, scenery);
  }
  if (for_surface) {
    return make_owned<SurfaceRouter>(allocator, allocator, scenery);
  }
  return make_owned<Routes>(allocator, allocator, scenery);
}

}  // namespace beset::internal
