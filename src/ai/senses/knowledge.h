// What an enemy with senses comes to know, and forgets.
#pragma once

#include "ai/targeting/candidates.h"

namespace beset::internal {

struct Knowledge {
  Candidate subject;  // neither, for a noise that had no source
  Spot place;
  uint32_t time;  // a tick's stamp
};

Knowledge knowledge_of(const TargetingView& view, uint32_t row);

// Whether it would act on that, if it heard or was told it.
bool would_heed(const TargetingView& view, uint32_t row, const Knowledge& news);

// `sense` is one of sense_flag::aware. It then hunts the subject if it sees it, and else the place.
void learn(const TargetingView& view, uint32_t row, const Knowledge& news, uint32_t sense);
// It then hunts nothing.
void forget(const TargetingView& view, uint32_t row);

// Adds an event for each that has noticed or forgotten anything. Without the memory for them, they
// come on a later tick instead.
void report_knowledge(const TargetingView& view, Buffer<beset_event>& events);

}  // namespace beset::internal
