// The calls of a worker that plays one shard of a comparison, as `beset compare --shard` does.
#include "page.h"
#include "plain_sheet.h"
#include "results/html_report.h"
#include "results/json.h"
#include "results/share.h"

namespace beset::lab {
namespace {

Lineup lineup_in(const Json& json) {
  Lineup lineup;
  json.at("files").get_to(lineup.files);
  json.at("tactics").get_to(lineup.tactics);
  json.at("bots").get_to(lineup.bots);
  json.at("replays").get_to(lineup.replays);
  json.at("seeds").get_to(lineup.seeds);
  if (lineup.seeds < 1 || lineup.seeds > most_seeds) {
    throw BadInput(fmt::format("give from 1 to {} seeds", most_seeds));
  }
  return lineup;
}

struct ShardInPlay {
  ShardInPlay(const FileSource& files, const Lineup& lineup, uint32_t number, uint32_t count)
      : matchups(files, lineup, [this](const std::string& note) { notes.push_back(note); }),
        shard{number, count, "", before_any_run(matchups, lineup)},
        share(matchups, shard, make_sheet<PlainSheet>) {}

  std::vector<std::string> notes;
  Matchups matchups;
  Shard shard;
  Share share;
};

std::unique_ptr<ShardInPlay>& shard_in_play() {
  static std::unique_ptr<ShardInPlay> only;
  return only;
}

}  // namespace

// `lineup` is JSON. Gives how many runs this shard has.
bool LAB_EXPORT(start_shard)(const char* lineup, uint32_t number, uint32_t count) {
  return attempt([&](Page& all) {
    shard_in_play() =
        std::make_unique<ShardInPlay>(all.files, lineup_in(Json::parse(lineup)), number, count);
    all.add({static_cast<double>(shard_in_play()->share.size())});
  });
}

bool LAB_EXPORT(play_run)(size_t run) {
  return attempt([&](Page& /*all*/) { shard_in_play()->share.play(run); });
}

bool LAB_EXPORT(shard)() {
  return attempt([](Page& all) { all.text = shard_text(shard_in_play()->shard); });
}

// `names` is a JSON list of the files that hold every shard. Gives the results, as JSON.
bool LAB_EXPORT(merge)(const char* names) {
  return attempt([&](Page& all) {
    const Standings standings = merge_shards(
        Json::parse(names).get<std::vector<std::string>>(),
        [&](const std::string& name) { return shard_from(all.files.read(name), name); });
    all.text = text_of({{"json", standings.json()},
                        {"csv", standings.csv()},
                        {"html", html_report(standings, standings.default_metric())},
                        {"verdicts", standings.verdicts()},
                        {"failures", standings.failures()},
                        {"notes", shard_in_play()->notes}});
  });
}

}  // namespace beset::lab
