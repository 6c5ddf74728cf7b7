#include "core/play/explanation.h"

#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

std::string vector_text(const Play& play, const Vec3& given) {
  const Space& space = play.scenario().space;
  const Vec vector = space.swapped(to_lab(play.settings(), given));
  return space.coordinates() == 3
             ? fmt::format("({:.2f}, {:.2f}, {:.2f})", vector.x, vector.y, vector.z)
             : fmt::format("({:.2f}, {:.2f})", vector.x, vector.y);
}

}  // namespace

std::vector<std::string> explanation_of(Play& play, const Scene::Body& enemy) {
  Explanation why;
  require(play.world().explain(play.enemy(enemy.number), why));
  const std::vector<TargetSpec>& targets = play.scenario().targets;
  std::string hunted = "nothing";
  if (enemy.hunts != Scene::nobody) {
    hunted = fmt::format("{} {}", targets[enemy.hunts].kind, enemy.hunts + 1);
  } else if (const Scene::Body* prey = play.scene().find(enemy.prey)) {
    hunted = fmt::format("{} {}", play.kinds()[prey->kind].name, targets.size() + 1 + prey->number);
  }
  std::vector<std::string> lines{
      fmt::format("{} {}, in state {}, hunts {}{}", play.kinds()[enemy.kind].name,
                  targets.size() + 1 + enemy.number, play.states(enemy.kind)[enemy.state].name,
                  hunted, why.has_goal != 0 ? "; goal " + vector_text(play, why.goal) : "")};
  if ((enemy.flags & BESET_FLAG_HOLDING_BACK) != 0) {
    lines.emplace_back("the director holds it back");
  }
  for (const beset_pull& pull : std::span(why.pulls).first(why.pull_count)) {
    lines.push_back(fmt::format("{} pulls {}", pull.behaviour, vector_text(play, pull.pull)));
  }
  return lines;
}

}  // namespace beset::lab
