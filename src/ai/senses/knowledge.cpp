#include "ai/senses/knowledge.h"

#include "agents/batches.h"
#include "agents/events.h"
#include "common/axes.h"

namespace beset::internal {

Knowledge knowledge_of(const TargetingView& view, uint32_t row) {
  const uint32_t slot = view.agents.slot[row];
  return {present_of(view, row), view.senses.known_spot(slot), view.senses.known_at[slot]};
}

bool would_heed(const TargetingView& view, uint32_t row, const Knowledge& news) {
  const Kind& kind = view.agents.kind_of(row);
  const uint32_t known_at = view.senses.known_at[view.agents.slot[row]];
  return kind.has_senses() && !view.senses.has(row, sense_flag::sees) &&
         (view.choice.flags[row] & target_flag::ordered) == 0 &&
         (known_at == 0 || static_cast<int32_t>(news.time - known_at) > 0) &&
         (!news.subject || is_hunted_by(view, row, news.subject));
}

void learn(const TargetingView& view, uint32_t row, const Knowledge& news, uint32_t sense) {
  SenseColumns& senses = view.senses;
  const uint32_t slot = view.agents.slot[row];
  uint32_t& flags = senses.flags[row];
  const bool is_same = (flags & sense_flag::aware) != 0 && present_of(view, row).is(news.subject);
  if (sense == sense_flag::sees) {
    take_up(view, row, news.subject);
  } else if (!is_same || (flags & sense_flag::remembers) == 0) {
    view.lifecycle.drop_target(row);
    view.lifecycle.note_new_target(row);
    view.choice.prey.set(row, news.subject.prey);
    view.choice.flags[row] |= target_flag::remembering;
  }
  const bool is_news = sense != sense_flag::lost && (!is_same || (flags & sense) == 0);
  // Each passes an alarm on once, and a mere noise not at all.
  const bool tells =
      is_news && sense != sense_flag::heard &&
      (sense == sense_flag::sees || (flags & (sense_flag::lost | sense_flag::alerted)) == 0);
  flags = (flags & ~(sense_flag::aware | sense_flag::forgot)) | sense |
          (is_news ? sense_flag::noticed : 0) | (tells ? sense_flag::must_tell : 0);
  senses.place[slot] = news.place.centre;
  senses.height[slot] = news.place.height;
  senses.known_at[slot] = news.time;
  senses.grace[slot] = 0;

  senses.target[slot] = view.targets.handle_of(news.subject.target);
}

void forget(const TargetingView& view, uint32_t row) {
  uint32_t& flags = view.senses.flags[row];
  flags = (flags & (sense_flag::aware | sense_flag::forgot)) != 0 ? sense_flag::forgot : 0;
  view.lifecycle.drop_target(row);
}

void report_knowledge(const TargetingView& view, Buffer<beset_event>& events) {
  const size_t earlier = events.size();
  for_each_with(
      view.agents, view.senses.flags, sense_flag::noticed | sense_flag::forgot, [&](uint32_t row) {
        uint32_t& flags = view.senses.flags[row];
        const uint32_t slot = view.agents.slot[row];
        const bool has_noticed = (flags & sense_flag::noticed) != 0;
        beset_event event = has_noticed
                                ? hunters_event(view, BESET_EVENT_NOTICE, row)
                                : make_event(view.tick, BESET_EVENT_FORGET,
                                             view.agents.handle_of(row), view.senses.target[slot]);
        event.aim = to_outer(*view.tick.axes, view.senses.place[slot], view.senses.height[slot]);
        if (has_noticed) {
          event.sense = (flags & sense_flag::heard) != 0     ? BESET_SENSE_HEARING
                        : (flags & sense_flag::alerted) != 0 ? BESET_SENSE_ALERT
                                                             : BESET_SENSE_SIGHT;
        }
        if (events.push(event)) {
          flags &= ~(sense_flag::noticed | sense_flag::forgot);
        }
      });
  sort_by_enemy(events, earlier, std::identity());
}

}  // namespace beset::internal
