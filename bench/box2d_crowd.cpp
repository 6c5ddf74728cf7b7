// Box2D as a crowd: frictionless circles that cannot spin, with their velocity set every tick.
#include <box2d/box2d.h>

#include "crowd.h"

namespace beset::bench {
namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;

class Box2dCrowd : public Crowd {
 public:
  explicit Box2dCrowd(const PeerScene& scene)
      : speed_(scene.speed), seconds_(scene.tick_seconds), waypoint_(scene.waypoint) {
    world_.SetAllowSleeping(false);
    world_.SetContinuousPhysics(false);
    for (const Scene::Body& enemy : scene.start.enemies) {
      bodies_.push_back(add_circle(b2_dynamicBody, enemy.position, enemy.radius));
    }
    for (const lab::Box& wall : scene.walls) {
      const Vec half = (wall.high - wall.low) * 0.5F;
      b2BodyDef def;
      def.position = {wall.middle().x, wall.middle().y};
      b2PolygonShape box;
      // Box2D puts a skin round a polygon.
      box.SetAsBox(half.x - b2_polygonRadius, half.y - b2_polygonRadius);
      world_.CreateBody(&def)->CreateFixture(&box, 0)->SetFriction(0);
    }
    const Scene::TargetState& target = scene.start.targets[0];
    target_ = add_circle(b2_kinematicBody, target.position, target.radius);
  }

  void step(Vec target) override {
    const b2Vec2 goal(target.x, target.y);
    target_->SetLinearVelocity(1 / seconds_ * (goal - target_->GetPosition()));
    for (b2Body* body : bodies_) {
      const b2Vec2 place = body->GetPosition();
      const Vec next = waypoint_ ? waypoint_({place.x, place.y}, target) : target;
      b2Vec2 way = b2Vec2(next.x, next.y) - place;
      way.Normalize();
      body->SetLinearVelocity(speed_ * way);
    }
    world_.Step(seconds_, velocity_iterations, position_iterations);
  }

  void read_positions(std::vector<Scene::Body>& enemies) override {
    for (size_t i = 0; i < bodies_.size(); ++i) {
      enemies[i].position = {bodies_[i]->GetPosition().x, bodies_[i]->GetPosition().y};
    }
  }

 private:
  b2Body* add_circle(b2BodyType type, Vec position, float radius) {
    b2BodyDef def;
    def.type = type;
    def.position = {position.x, position.y};
    def.fixedRotation = true;
    b2CircleShape circle;
    circle.m_radius = radius;
    b2FixtureDef fixture;
    fixture.shape = &circle;
    fixture.density = 1;
    fixture.friction = 0;
    b2Body* body = world_.CreateBody(&def);
    body->CreateFixture(&fixture);
    return body;
  }

  b2World world_{b2Vec2(0, 0)};
  std::vector<b2Body*> bodies_;
  b2Body* target_;
  float speed_;
  float seconds_;
  std::function<Vec(Vec, Vec)> waypoint_;
};

}  // namespace

std::unique_ptr<Crowd> make_box2d(const PeerScene& scene) {
  return std::make_unique<Box2dCrowd>(scene);
}

}  // namespace beset::bench
