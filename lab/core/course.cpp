#include "core/course.h"

#include "math/trig.h"

namespace beset::lab {

Course::Course(const TargetSpec& spec, Vec middle) : speed_(spec.speed), hub_(spec.at) {
  if (spec.replay) {
    recording_ = spec.replay->recording;
    return;
  }
  if (spec.circles()) {
    const Vec center = spec.center.value_or(middle);
    hub_ = {center.x, center.y, spec.at.z};
    spoke_ = spec.at - hub_;
  }
  stops_ = {spec.at};
  stops_.insert(stops_.end(), spec.path.begin(), spec.path.end());
  stops_.push_back(spec.path.empty() ? spec.at : spec.path[0]);
  distances_ = {0};
  for (size_t i = 1; i < stops_.size(); ++i) {
    distances_.push_back(distances_.back() + length(stops_[i] - stops_[i - 1]));
  }
}

Vec Course::at(double seconds) const {
  if (recording_) {
    return recording_->at(seconds);
  }
  double walked = speed_ * seconds;
  if (radius() > 0) {
    const auto [sine, cosine] = internal::sine_cosine(walked / (2 * std::numbers::pi * radius()));
    return hub_ + spoke_ * static_cast<float>(cosine) + left_of(spoke_) * static_cast<float>(sine);
  }
  const double lead_in = distances_[1];
  if (const double lap = distances_.back() - lead_in; walked > lead_in && lap > 0) {
    walked = lead_in + std::fmod(walked - lead_in, lap);
  }
  const auto next =
      static_cast<size_t>(std::ranges::upper_bound(distances_, walked) - distances_.begin());
  if (next == stops_.size()) {
    return stops_.back();
  }
  const double share = (walked - distances_[next - 1]) / (distances_[next] - distances_[next - 1]);
  return lerp(stops_[next - 1], stops_[next], static_cast<float>(share));
}

std::vector<Vec> Course::outline() const {
  std::vector<Vec> points = recording_ ? recording_->places : stops_;
  constexpr int corners = 16;
  for (int corner = 0; radius() > 0 && corner < corners; ++corner) {
    points.push_back(hub_ + turned(Vec{radius()}, static_cast<double>(corner) / corners));
  }
  return points;
}

}  // namespace beset::lab
