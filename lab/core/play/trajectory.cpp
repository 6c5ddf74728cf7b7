#include "core/play/trajectory.h"

#include "common/math/trig.h"

namespace beset::lab {

Trajectory::Trajectory(const TargetSpec& spec, Vec middle)
    : speed_(spec.speed), loop_start_(spec.loop_start), hub_(spec.at) {
  if (spec.replay) {
    recording_ = spec.replay->recording;
    return;
  }
  if (spec.circles()) {
    const Vec center = spec.center.value_or(middle);
    hub_ = {center.x, center.y, spec.at.z};
    spoke_ = spec.at - hub_;
  }
  auto& distances = stops_.times;
  auto& places = stops_.places;
  places = {spec.at};
  places.insert(places.end(), spec.path.begin(), spec.path.end());
  places.push_back(spec.path.empty() ? spec.at : spec.path[spec.loop_start]);
  distances = {0};
  for (size_t i = 1; i < places.size(); ++i) {
    distances.push_back(distances.back() + length(places[i] - places[i - 1]));
  }
}

Vec Trajectory::at(double seconds) const {
  if (recording_) {
    return recording_->at(seconds);
  }
  double walked = speed_ * seconds;
  if (radius() > 0) {
    const auto [sine, cosine] = internal::sine_cosine(walked / (2 * std::numbers::pi * radius()));
    return hub_ + spoke_ * static_cast<float>(cosine) + left_of(spoke_) * static_cast<float>(sine);
  }
  const double lead_in = stops_.times[loop_start_ + 1];
  if (const double lap = stops_.times.back() - lead_in; walked > lead_in && lap > 0) {
    walked = lead_in + std::fmod(walked - lead_in, lap);
  }
  return stops_.at(walked);
}

std::vector<Vec> Trajectory::outline() const {
  std::vector<Vec> points = recording_ ? recording_->places : stops_.places;
  constexpr int corners = 16;
  for (int corner = 0; radius() > 0 && corner < corners; ++corner) {
    points.push_back(hub_ + turned(Vec{radius()}, static_cast<double>(corner) / corners));
  }
  return points;
}

}  // namespace beset::lab
