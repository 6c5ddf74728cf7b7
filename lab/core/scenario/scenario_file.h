// A scenario file, with the level, meshes, bots and recordings that it names.
#pragma once

#include "core/level/level_file.h"
#include "core/play/play.h"

namespace beset::lab {

struct ScenarioFile {
  // A level alone gets a horde and a player. Throws BadInput.
  ScenarioFile(const FileSource& files, const std::string& path,
               const std::vector<std::string>& changes, LevelCache* cache = nullptr);

  // With what has been loaded.
  [[nodiscard]] PlayOptions options() const;
  // A bot that the command line names, so its file is not found from this one. Throws BadInput.
  [[nodiscard]] BotSpec loaded(BotSpec bot) const;

  Scenario scenario;
  std::vector<std::string> paths;  // its own, and all that it names
  SharedLevel level;
  std::vector<SharedLevel> meshes;

 private:
  std::string read_named(const std::string& name, Place place);
  BotSpec with_file_read(BotSpec bot);
  SharedLevel load(const LevelSpec& spec);
  void read_with_level(const std::string& text, bool is_bare,
                       const std::vector<std::string>& changes);

  const FileSource* files_;
  LevelCache* cache_;
};

}  // namespace beset::lab
