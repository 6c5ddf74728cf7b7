#include "classes/instances.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "api/decode.h"
#include "classes/looks.h"
#include "classes/world.h"

namespace beset::godot {
namespace {

enum Turning { turn_flip, turn_rotate, turn_none };

constexpr std::array<Constant, 3> turnings{
    {{"Turning", "TURN_FLIP", turn_flip, false,
      "A picture that faces right is mirrored to face left."},
     {"Turning", "TURN_ROTATE", turn_rotate, false,
      "A picture that faces right is turned to face the way that the enemy does."},
     {"Turning", "TURN_NONE", turn_none, false, "The picture stays as it is."}}};

// Its facing must lean this far to one side to flip a picture, or one that walks up would flicker.
constexpr float least_lean = 0.25F;
constexpr size_t least_room = 64;

// The first three rows of a matrix. In 2D, the first two.
using Rows = std::array<std::array<float, 4>, 3>;

Rows product(const Rows& left, const Rows& right) {
  Rows both{};
  for (size_t row = 0; row < 3; ++row) {
    for (size_t column = 0; column < 4; ++column) {
      both[row][column] = left[row][0] * right[0][column] + left[row][1] * right[1][column] +
                          left[row][2] * right[2][column] + (column == 3 ? left[row][3] : 0);
    }
  }
  return both;
}

Rows rows_of(const Variant& transform) {
  if (transform.is(VariantType::transform2d)) {
    const auto& columns = transform.as<std::array<float, 6>>();
    return {{{columns[0], columns[2], 0, columns[4]},
             {columns[1], columns[3], 0, columns[5]},
             {0, 0, 1, 0}}};
  }
  const auto& floats = transform.as<std::array<float, 12>>();
  return {{{floats[0], floats[1], floats[2], floats[9]},
           {floats[3], floats[4], floats[5], floats[10]},
           {floats[6], floats[7], floats[8], floats[11]}}};
}

void keep_upright(Rows& rows, Look& look, Turning turning) {
  const float scale = std::sqrt(rows[0][0] * rows[0][0] + rows[1][0] * rows[1][0]);
  if (std::abs(rows[0][0]) > least_lean * scale) {
    look.faces_left = rows[0][0] < 0;
  }
  rows[0] = {turning == turn_flip && look.faces_left ? -scale : scale, 0, 0, rows[0][3]};
  rows[1] = {0, scale, 0, rows[1][3]};
}

float wind_up_of(const beset_world* world, beset_kind kind, beset_state state) {
  beset_attack_def attack;
  beset_attack_def_init(&attack, sizeof attack);
  checked(beset_attack_get, world, kind, state, &attack);
  return attack.mode == BESET_ATTACK_OF_KIND ? wind_up_of(world, kind, BESET_WHOLE_KIND)
                                             : attack.wind_up;
}

class Instances : public Instance {
 public:
  Variant fill(Arguments given, bool is_flat, Turning turning);
  void tint(Arguments given);
  void set_hidden(Arguments given);
  [[nodiscard]] Variant enemies() const;
  [[nodiscard]] size_t count() const { return drawn_.size(); }

 private:
  struct Body {
    Rows rows;
    beset_vec3 velocity;
    float radius;
    beset_state state;
    beset_flags flags;
  };

  void read(const beset_world* world, beset_kind kind, float fraction, bool is_flat);
  void carry_on(const beset_world* world, float ticks);
  void animate(const beset_world* world, beset_kind kind, float seconds, float stride,
               bool is_flat);
  Variant write(const Rows& model, bool is_flat, Turning turning);

  Looks looks_;
  std::vector<beset_enemy> enemies_;
  std::vector<Body> bodies_;
  std::vector<uint32_t> drawn_;
  size_t room_ = least_room;
};

World& world_in(const Variant& given) {
  auto* world = dynamic_cast<World*>(instance_of(given));
  if (world == nullptr) {
    throw Failure("world must be a BesetWorld");
  }
  return *world;
}

void Instances::read(const beset_world* world, beset_kind kind, float fraction, bool is_flat) {
  const uint32_t most = beset_enemy_count(world);
  // Neither is ever empty, so neither is null.
  enemies_.resize(size_t{most} + 1);
  bodies_.resize(std::max<size_t>(bodies_.size(), size_t{most} + 1));
  beset_transforms_def transforms;
  beset_transforms_def_init(&transforms, sizeof transforms);
  transforms.kind = kind;
  transforms.fraction = std::clamp(fraction, 0.0F, 1.0F);
  transforms.layout = is_flat ? BESET_LAYOUT_ROWS_2X4 : BESET_LAYOUT_ROWS_3X4;
  transforms.capacity = most;
  transforms.transforms = {&bodies_[0].rows, sizeof(Body)};
  transforms.enemies.data = enemies_.data();
  uint32_t count = 0;
  checked(beset_enemies_read_transforms, world, &transforms, &count);
  beset_read_def rest;
  beset_read_def_init(&rest, sizeof rest);
  rest.only = enemies_.data();
  rest.capacity = count;
  rest.velocities = {&bodies_[0].velocity, sizeof(Body)};
  rest.radii = {&bodies_[0].radius, sizeof(Body)};
  rest.states = {&bodies_[0].state, sizeof(Body)};
  rest.flags = {&bodies_[0].flags, sizeof(Body)};
  checked(beset_enemies_read, world, &rest, nullptr);
  enemies_.resize(count);
  if (fraction != transforms.fraction) {
    carry_on(world, fraction - transforms.fraction);
  }
}

// The world knows only its last two ticks, and a frame may span more.
void Instances::carry_on(const beset_world* world, float ticks) {
  beset_world_def def;
  beset_world_def_init(&def, sizeof def);
  checked(beset_world_get, world, &def);
  for (Body& body : std::span(bodies_).first(enemies_.size())) {
    body.rows[0][3] += body.velocity.x * ticks / def.tick_rate;
    body.rows[1][3] += body.velocity.y * ticks / def.tick_rate;
    body.rows[2][3] += body.velocity.z * ticks / def.tick_rate;
  }
}

void Instances::animate(const beset_world* world, beset_kind kind, float seconds, float stride,
                        bool is_flat) {
  beset_kind_def def;
  beset_kind_def_init(&def, sizeof def);
  checked(beset_kind_get, world, kind, &def);
  uint32_t surfaces = 0;
  checked(beset_surfaces_list, world, nullptr, 0U, &surfaces);
  std::vector<float> wind_ups(beset_state_count(world, kind));
  for (beset_state state = 0; state < wind_ups.size(); ++state) {
    wind_ups[state] = wind_up_of(world, kind, state);
  }
  drawn_.clear();
  for (uint32_t at = 0; at < enemies_.size(); ++at) {
    const Body& body = bodies_[at];
    const auto [x, y, z] = body.velocity;
    const Seen seen{{body.rows[0][3], body.rows[1][3], is_flat ? 0 : body.rows[2][3]},
                    def.speed > 0 ? std::sqrt(x * x + y * y + z * z) / def.speed : 0,
                    body.radius,
                    body.flags,
                    wind_ups[body.state]};
    Look& look = looks_.of(enemies_[at]);
    look.advance(seen, seconds, stride, surfaces > 0 && !is_flat);
    if (!look.is_hidden) {
      drawn_.push_back(at);
    }
  }
}

Variant Instances::write(const Rows& model, bool is_flat, Turning turning) {
  if (is_flat && turning != turn_rotate) {
    // Upright pictures overlap, and the lower is in front.
    std::ranges::sort(drawn_, {},
                      [&](uint32_t at) { return std::pair(bodies_[at].rows[1][3], at); });
  }
  room_ = std::max(room_, std::bit_ceil(drawn_.size()));
  const size_t transform_size = (is_flat ? 2 : 3) * sizeof(Rows::value_type);
  const size_t entry_size = transform_size + 2 * sizeof(Color);
  Variant buffer = Variant::packed(VariantType::floats, room_ * entry_size / sizeof(float));
  std::byte* entry = buffer.entries_to_write();
  for (const uint32_t at : drawn_) {
    Look& look = looks_.of(enemies_[at]);
    Rows rows = bodies_[at].rows;
    if (is_flat && turning != turn_rotate) {
      keep_upright(rows, look, turning);
    }
    rows[1][3] += look.lift;
    rows = product(rows, model);
    std::memcpy(entry, &rows, transform_size);
    const float speed = (bodies_[at].flags & BESET_FLAG_ON_LINK) != 0 ? -1 : look.speed;
    const Color data{look.cycle, speed, static_cast<float>(bodies_[at].state), look.attack};
    store_value(entry + transform_size, std::array{look.color(), data});
    entry += entry_size;
  }
  return buffer;
}

Variant Instances::fill(Arguments given, bool is_flat, Turning turning) {
  drawn_.clear();
  const auto number = [&](size_t at) { return static_cast<float>(given[at].as<double>()); };
  const bool is_in_range = number(3) >= 0 && std::isfinite(number(3)) && number(5) > 0;
  if (!is_in_range) {
    throw Failure("seconds must be 0 or more, and stride above 0");
  }
  World& owner = world_in(given[0]);
  return owner.run([&] {
    const beset_world* world = owner.to_read();
    beset_kind kind = 0;
    Encoder(world).encode(given[1], kind_type, reinterpret_cast<std::byte*>(&kind), "kind");
    read(world, kind, number(2), is_flat);
    animate(world, kind, number(3), number(5), is_flat);
    return write(rows_of(given[4]), is_flat, turning);
  });
}

// Calls `change` with the look of each of the enemies that is alive.
void for_each_look(Looks& looks, Arguments given, const std::function<void(Look&)>& change) {
  World& owner = world_in(given[0]);
  owner.run([&] {
    Encoder encoder(owner.to_read());
    const Encoder::List list = encoder.encode_list(given[1], enemy_type, "enemies");
    for (const beset_enemy enemy :
         std::span(reinterpret_cast<const beset_enemy*>(list.first), list.count)) {
      if (beset_enemy_alive(owner.to_read(), enemy) != 0) {
        change(looks.of(enemy));
      }
    }
    return Variant();
  });
}

void Instances::tint(Arguments given) {
  const auto seconds = static_cast<float>(given[3].as<double>());
  for_each_look(looks_, given, [&](Look& look) {
    look.tint = given[2].as<Color>();
    look.tint_left = seconds > 0 ? 1 : 0;
    look.tint_seconds = seconds > 0 ? seconds : 1;
  });
}

void Instances::set_hidden(Arguments given) {
  for_each_look(looks_, given, [&](Look& look) { look.is_hidden = given[2].as<bool>(); });
}

Variant Instances::enemies() const {
  std::vector<beset_enemy> in_order;
  in_order.reserve(drawn_.size());
  for (const uint32_t at : drawn_) {
    in_order.push_back(enemies_[at]);
  }
  return decode_list(enemy_type, reinterpret_cast<const std::byte*>(in_order.data()),
                     in_order.size(), sizeof(beset_enemy));
}

Instances& instances(Instance* self) { return *static_cast<Instances*>(self); }

std::vector<Method> filling_methods(const Parameter& world) {
  const auto filling = [&](VariantType model) {
    return std::vector<Parameter>{world,
                                  {"kind"},
                                  {"fraction", VariantType::real},
                                  {"seconds", VariantType::real},
                                  {"model", model},
                                  {"stride", VariantType::real}};
  };
  std::vector<Parameter> flat = filling(VariantType::transform2d);
  flat.push_back({"turning", VariantType::integer});
  const Parameter buffer{.type = VariantType::floats};
  return {{"fill_3d",
           "The buffer of a [MultiMesh] with colours and custom data, at 20 floats an instance. It "
           "has room to spare: see [method get_count].\n[param fraction] is how far between the "
           "last two ticks to draw, and [param seconds] the time since the last call. [param "
           "model] places the mesh within the enemy. [param stride] is the distance of one walk "
           "cycle, in the enemy's radii.",
           filling(VariantType::transform3d), buffer,
           [](Instance* self, Arguments given) {
             return instances(self).fill(given, false, turn_rotate);
           }},
          {"fill_2d",
           "As [method fill_3d], at 16 floats an instance. Unless [param turning] is [constant "
           "TURN_ROTATE], lower enemies are drawn in front.",
           flat, buffer, [](Instance* self, Arguments given) {
             const int64_t turning = given[6].as<int64_t>();
             if (turning < turn_flip || turning > turn_none) {
               throw Failure("turning must be one of the TURN_ constants");
             }
             return instances(self).fill(given, true, static_cast<Turning>(turning));
           }}};
}

}  // namespace

Class describe_instances() {
  const Parameter world{.name = "world", .type = VariantType::object, .class_name = "BesetWorld"};
  Class described{
      "BesetInstances",
      "One kind's enemies as the buffer of a [MultiMesh], with data for animation.",
      R"([BesetRenderer2D] and [BesetRenderer3D] draw with this. A shader gets each enemy's tint as [code]COLOR[/code], and these in [code]INSTANCE_CUSTOM[/code]:
- [code]x[/code]: its walk cycle, from 0 to 1, which goes round as it moves.
- [code]y[/code]: its speed, as a share of its kind's, or -1 while it is on a link.
- [code]z[/code]: the number of its state.
- [code]w[/code]: from 0 to 1 as it winds up an attack, and then from -1 back to 0 in a quarter of a second.)",
      [] { return std::make_unique<Instances>(); },
      filling_methods(world),
      turnings};
  described.methods.insert(
      described.methods.end(),
      {{"get_count",
        "How many instances the last buffer holds.",
        {},
        Parameter{.type = VariantType::integer},
        [](Instance* self, Arguments) {
          return Variant::integer(static_cast<int64_t>(instances(self).count()));
        }},
       {"get_enemies",
        "Whose each instance in the last buffer is.",
        {},
        Parameter{.type = VariantType::int64s},
        [](Instance* self, Arguments) { return instances(self).enemies(); }},
       {"tint",
        "Multiplies their colour by [param color], which fades away over [param seconds]. With "
        "[constant @GDScript.INF], it stays.",
        {world, {"enemies"}, {"color", VariantType::color}, {"seconds", VariantType::real}},
        {},
        [](Instance* self, Arguments given) {
          instances(self).tint(given);
          return Variant();
        }},
       {"set_hidden",
        "Leaves them out of the buffer, or puts them back.",
        {world, {"enemies"}, {"hidden", VariantType::boolean}},
        {},
        [](Instance* self, Arguments given) {
          instances(self).set_hidden(given);
          return Variant();
        }}});
  return described;
}

}  // namespace beset::godot
