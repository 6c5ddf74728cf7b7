// What bodies do to let others by, and to get round those that will not.
#pragma once

#include "crowd/party.h"

namespace beset::internal {

// These last for a body's `seconds_left`. Each ends any other, but parking is also yielding.
inline constexpr uint32_t manoeuvres = crowd_flag::yielding | crowd_flag::parking |
                                       crowd_flag::lingering | crowd_flag::edging |
                                       crowd_flag::stepping;

// Gives it the highest rank, for as long as it then needs that.
void promote(const Party& body);
// These two return whether the other has anywhere to go.
bool make_yield(const Party& me, const Party& other, bool are_wedged);
bool overtake(const Party& me, const Party& other);
void step_round(const Party& me);
// One step to the side, for a body that the walls have caught. It then tries its own way again.
void jiggle(const Party& me);

// When one that is parking looks ahead. It will look again in `seconds`.
void head_for_lay_by(const Party& body, float seconds);
// Ends its manoeuvre if that is over, or has it linger.
void review_manoeuvre(const Party& me);

}  // namespace beset::internal
