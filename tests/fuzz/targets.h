// What the fuzzer can try. Each takes any bytes, and aborts if Beset breaks a promise.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace beset::fuzz {

void try_world_text(std::string_view input);
void try_snapshot(std::string_view input);
void try_level(std::string_view input);
void try_surface(std::string_view input);
void try_calls(std::string_view input);

// The world of that text, some way into a game.
std::string snapshot_seed(std::string_view text);
// The .surface file of that mesh.
std::string surface_seed(std::string_view mesh);
// A snapshot or a .surface file, with its length and checksum mended.
std::string with_sound_envelope(std::string_view input);
// Changes a word or two in place, so that the rest still lines up.
void mutate_snapshot(std::span<uint8_t> bytes, uint32_t seed);

}  // namespace beset::fuzz
