if(NOT TARGET fmt::fmt)
  find_package(fmt REQUIRED)
endif()

add_library(beset_lab STATIC
  behaviour_list.cpp
  bots/bot.cpp
  bots/evaders.cpp
  bots/lappers.cpp
  bots/planner.cpp
  bots/player.cpp
  changes.cpp
  combat.cpp
  comparison.cpp
  course.cpp
  csv_reader.cpp
  doubts.cpp
  expectations.cpp
  floor.cpp
  ground_meter.cpp
  heat.cpp
  hit_counter.cpp
  level_file.cpp
  markers.cpp
  measures.cpp
  metrics.cpp
  obstacle_field.cpp
  obstacle_spec.cpp
  play.cpp
  play_edits.cpp
  point_grid.cpp
  reachability.cpp
  recording.cpp
  region.cpp
  roster.cpp
  scenario.cpp
  scenario_file.cpp
  scenario_reader.cpp
  spawning.cpp
  standard_scenes.cpp
  state_doubts.cpp
  toml_editor.cpp
  toml_list.cpp
  toml_writer.cpp
  tuning.cpp
  usual_horde.cpp
  verdict.cpp
  wall_shapes.cpp
  wall_text.cpp
  weapon.cpp
  weapon_spec.cpp
  world_queries.cpp
)
target_include_directories(beset_lab PUBLIC ..)
target_link_libraries(beset_lab PUBLIC beset_levels beset_internal fmt::fmt)
