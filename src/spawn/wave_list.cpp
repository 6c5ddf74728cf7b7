// The list of waves: handles, edits, reloads and snapshots.
#include <bitset>

#include "core/validation.h"
#include "spawn/waves.h"

namespace beset::internal {
namespace {

constexpr uint32_t most_differences = wave_fields.size() + 2;

uint32_t differences(const Wave& first, const Wave& second) {
  return count_differences(wave_fields, &first.def, &second.def) +
         (first.def.kind != second.def.kind ? 1U : 0U) +
         (first.target_kind != second.target_kind ? 1U : 0U);
}

}  // namespace

bool Wave::has_definition_of(const Wave& other) const { return differences(*this, other) == 0; }

beset_wave Waves::add(Wave wave) {
  const beset_wave_def& def = wave.def;
  wave.slot = slots.take();
  wave.is_added = true;
  wave.progress.sends = def.every == 0 && def.start <= looked_at && clock <= def.end ? 1 : 0;
  list.push_reserved(wave);
  return handle_of(wave);
}

void Waves::remove(beset_wave handle) {
  slots.release(handle.slot);
  list.erase_if([&](const Wave& wave) { return wave.slot == handle.slot; });
}

void Waves::replace(Buffer<Wave>& waves) {
  std::bitset<limits::waves> is_kept;  // by slot
  for (const Wave& wave : waves) {
    if (wave.slot != Wave::no_slot) {
      is_kept[wave.slot] = true;
    }
  }
  // The most alike are paired first, so that no wave takes over the debt of its twin.
  for (uint32_t edits = 0; edits <= most_differences; ++edits) {
    for (Wave& fresh : waves) {
      for (const Wave* old = list.begin(); old != list.end() && fresh.slot == Wave::no_slot;
           ++old) {
        if (!is_kept[old->slot] && old->def.kind == fresh.def.kind &&
            old->def.start == fresh.def.start && differences(*old, fresh) == edits) {
          fresh = {fresh.def, fresh.target_kind, old->slot, old->is_added, old->progress};
          is_kept[old->slot] = true;
        }
      }
    }
  }
  for (const Wave& old : list) {
    if (!is_kept[old.slot]) {
      slots.release(old.slot);
    }
  }
  for (Wave& wave : waves) {
    wave.slot = wave.slot == Wave::no_slot ? slots.take() : wave.slot;
  }
  list.swap(waves);
}

void Waves::mark_as_from_text() {
  are_from_text = !list.empty();
  for (Wave& wave : list) {
    wave.is_added = false;
  }
}

beset_status Waves::prepare_merge(Waves& draft, beset_error* error) {
  const auto count =
      draft.list.count() + static_cast<uint32_t>(std::ranges::count(list, true, &Wave::is_added));
  BESET_TRY(validate_length(count, limits::waves, "a world", "waves", error));
  BESET_NEED_MEMORY(draft.list.reserve(count) && slots.reserve(count));
  return BESET_OK;
}

void Waves::merge(Waves& draft) {
  if (!are_from_text && !draft.are_from_text) {
    return;
  }
  for (Wave& wave : draft.list) {
    wave.slot = Wave::no_slot;
  }
  for (const Wave& wave : list) {
    if (wave.is_added) {
      draft.list.push_reserved(wave);
    }
  }
  replace(draft.list);
  are_from_text = draft.are_from_text;
}

void Waves::serialize(Serializer& serializer, size_t kinds, size_t target_kinds) {
  serializer.field("are_from_text", are_from_text);
  serializer.field("clock", clock, looked_at);
  slots.serialize(serializer, limits::waves);
  // Format 1 has no handles.
  const bool lacks_slots = serializer.reads() && slots.used() == 0;
  std::bitset<limits::waves> is_taken;
  serializer.list_field(
      "list", list.size(), limits::waves,
      [&](uint32_t count) { return list.resize(count) && slots.reserve(count); },
      [&](uint32_t index) {
        Wave& wave = list[index];
        Wave::Progress& progress = wave.progress;
        if (serializer.reads()) {
          wave.def.size = sizeof wave.def;
          set_defaults(wave_fields, &wave.def);
          wave.slot = lacks_slots ? slots.take() : Wave::no_slot;
        }
        serializer.field("slot", wave.slot, wave.is_added);
        serializer.field("kind", wave.def.kind);
        serializer.field("target_kind", wave.target_kind);
        serializer.field("owed", progress.owed);
        serializer.field("progress", progress.sends, progress.surplus, progress.directed_side);
        serialize_fields(serializer, wave_fields, &wave.def);
        if (serializer.require(wave.def.kind < kinds && wave.target_kind < target_kinds &&
                                   wave.slot < slots.used() && slots.alive(wave.slot) &&
                                   !is_taken[wave.slot] && progress.surplus >= 0 &&
                                   progress.surplus < 1 &&
                                   static_cast<size_t>(progress.directed_side) < side_words.size(),
                               "a wave")) {
          is_taken[wave.slot] = true;
        }
      });
  serializer.require(list.size() == slots.count(), "the waves");
}

}  // namespace beset::internal
