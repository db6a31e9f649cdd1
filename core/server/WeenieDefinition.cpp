#include "core/server/WeenieDefinition.h"

#include "core/content/Roles.h"
#include "core/physics/Body.h"
#include "core/server/traits/SoundTraits.h"

#include <QString>

#include <algorithm>
#include <array>

namespace ps::server {
namespace {

using content::Role;
using content::Weenie;

// The game's numbers for the properties that are read.
enum class IntKey : std::uint32_t {
    ItemType = 1,
    Burden = 5,
    ItemCapacity = 6,
    MostInStack = 11,
    StackSize = 12,
    Usable = 16,
    Value = 19,
    PhysicsState = 93,
    RadarColour = 95,
    OnRadar = 133
};
enum class BoolKey : std::uint32_t {
    Stuck = 1,
    Locked = 3,
    ReportsCollisions = 12,
    Ethereal = 13,
    Gravity = 14,
    HiddenFromInterface = 24,
    StartsOpen = 34,
    StartsLocked = 35,
    NoDraw = 71,
};
enum class FloatKey : std::uint32_t { ResetInterval = 11, Scale = 39, Translucency = 76, ScriptIntensity = 77 };
enum class StringKey : std::uint32_t { Use = 14, ShortDescription = 15, LongDescription = 16 };
enum class DataIdKey : std::uint32_t {
    Setup = 1,
    MotionTable = 2,
    SoundTable = 3,
    Icon = 8,
    ScriptTable = 22,
    UseSound = 23,
    DefaultScript = 30
};

template <class Value, class Key>
std::optional<Value> propertyIn(const std::map<std::uint32_t, Value>& table, Key key) {
    const auto found = table.find(static_cast<std::uint32_t>(key));
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint32_t> numberOf(const Weenie& weenie, IntKey key) {
    const std::optional<std::int64_t> value = propertyIn(weenie.ints, key);
    return value ? std::optional(static_cast<std::uint32_t>(*value)) : std::nullopt;
}

std::optional<float> numberBetween(const Weenie& weenie, FloatKey key, double least, double most) {
    const std::optional<double> value = propertyIn(weenie.floats, key);
    return value && *value > least && *value <= most ? std::optional(static_cast<float>(*value)) : std::nullopt;
}

/// Content keeps some cues of tables among its data ids.
std::optional<std::uint32_t> cueOf(const Weenie& weenie, DataIdKey key) {
    const DataId cue = propertyIn(weenie.dataIds, key).value_or(DataId());
    return cue ? std::optional(cue.value) : std::nullopt;
}

bool isSet(const Weenie& weenie, BoolKey key) {
    return propertyIn(weenie.bools, key).value_or(false);
}

std::string shortened(const std::string& text, int characters) {
    return QString::fromStdString(text).left(characters).toStdString();
}

/// A bool property overrules its bit.
std::uint32_t physicsStateOf(const Weenie& weenie) {
    namespace state = net::physics_state;
    constexpr std::array bits{std::pair(BoolKey::ReportsCollisions, state::reportsCollisions),
                              std::pair(BoolKey::Ethereal, state::ethereal),
                              std::pair(BoolKey::Gravity, state::gravity), std::pair(BoolKey::NoDraw, state::noDraw)};
    std::uint32_t result = numberOf(weenie, IntKey::PhysicsState).value_or(state::gravity | state::reportsCollisions);
    for (const auto& [key, bit] : bits) {
        if (const std::optional<bool> on = propertyIn(weenie.bools, key)) {
            result = *on ? result | bit : result & ~bit;
        }
    }
    return result;
}

net::GameDescription gameDescriptionOf(const Weenie& weenie) {
    constexpr int longestName = 200;
    constexpr std::uint32_t iconType = 0x06;
    constexpr std::uint32_t largestClassId = 0x7FFFFFFF;
    const DataId icon = propertyIn(weenie.dataIds, DataIdKey::Icon).value_or(DataId());
    net::GameDescription game{.name = shortened(weenie.name(), longestName),
                              .classId = weenie.id.value <= largestClassId ? weenie.id.value : 0,
                              .icon = icon.value >> 24 == iconType ? icon : DataId(),
                              .itemType = numberOf(weenie, IntKey::ItemType).value_or(net::item_type::misc),
                              .usable = numberOf(weenie, IntKey::Usable)};
    if (content::roleOf(&weenie) != Role::Item) {
        game.flags |= net::object_flag::stuck;
    }
    if (isSet(weenie, BoolKey::HiddenFromInterface)) {
        game.flags |= net::object_flag::hiddenFromInterface;
    }
    if (const auto colour = numberOf(weenie, IntKey::RadarColour)) {
        game.radarColour = static_cast<net::RadarColour>(*colour);
    }
    if (const auto behaviour = numberOf(weenie, IntKey::OnRadar)) {
        game.radarBehaviour = static_cast<net::RadarBehaviour>(*behaviour);
    }
    return game;
}

void makeUsable(ObjectDefinition& definition, std::uint32_t objectFlag = 0) {
    definition.game.flags |= objectFlag;
    definition.game.usable = definition.game.usable.value_or(net::usable_flag::remote);
}

void putOnRadar(net::GameDescription& game, net::RadarColour colour) {
    game.radarColour = game.radarColour.value_or(colour);
    game.radarBehaviour = game.radarBehaviour.value_or(net::RadarBehaviour::Always);
}

void makeDoor(ObjectDefinition& door, const Weenie& weenie) {
    constexpr float usualReset = 30;
    constexpr double day = 86400;
    makeUsable(door, net::object_flag::door);
    const bool open = isSet(weenie, BoolKey::StartsOpen);
    door.physics.movement = {.state = {.forward = net::shortCommand(open ? net::command::on : net::command::off)}};
    door.physics.state &= ~net::physics_state::ethereal;
    door.physics.state |= open ? net::physics_state::ethereal : 0;
    const float seconds = numberBetween(weenie, FloatKey::ResetInterval, 0, day).value_or(usualReset);
    door.resetTicks = static_cast<int>(seconds * physics::ticksPerSecond);
    if (isSet(weenie, BoolKey::Locked) || isSet(weenie, BoolKey::StartsLocked)) {
        door.caveat = door.game.name + " is locked. The local server ignores locks.";
    }
}

/// Content gives the value and burden of a whole stack.
void makeItemOf(net::GameDescription& game, const Weenie& weenie) {
    const auto shortNumber = [](std::uint32_t number) { return static_cast<std::uint16_t>(std::min(number, 0xFFFFU)); };
    std::uint32_t stack = 1;
    if (const std::uint32_t most = numberOf(weenie, IntKey::MostInStack).value_or(1); most > 1) {
        stack = std::clamp(numberOf(weenie, IntKey::StackSize).value_or(1), 1U, most);
        game.maxStackSize = shortNumber(most);
        game.stackSize = shortNumber(stack);
    }
    if (const auto burden = numberOf(weenie, IntKey::Burden)) {
        game.burden = shortNumber(*burden / stack);
    }
    if (const auto value = numberOf(weenie, IntKey::Value)) {
        game.value = *value / stack;
    }
    if (weenie.type == content::WeenieType::Container) {
        game.itemCapacity =
            static_cast<std::uint8_t>(std::min(numberOf(weenie, IntKey::ItemCapacity).value_or(0), 255U));
    }
}

void giveRole(ObjectDefinition& definition, const Weenie& weenie) {
    net::GameDescription& game = definition.game;
    switch (content::roleOf(&weenie)) {
    case Role::Door: makeDoor(definition, weenie); break;
    case Role::Portal:
        makeUsable(definition, net::object_flag::portal);
        putOnRadar(game, net::RadarColour::Purple);
        definition.physics.state |= net::physics_state::ethereal;
        definition.setOffByTouch = true;
        break;
    case Role::Plate:
        definition.physics.state |= net::physics_state::ethereal;
        definition.setOffByTouch = true;
        definition.traits.add(TriggerSound{cueOf(weenie, DataIdKey::UseSound).value_or(sound_cue::triggered)});
        break;
    case Role::Creature:
        game.itemType = net::item_type::creature;
        putOnRadar(game, net::RadarColour::Gold);
        definition.physics.state |= net::physics_state::ethereal; // it cannot be slain, so it must not bar the way
        definition.caveat = "The local server does not make " + game.name + " talk, trade or fight.";
        break;
    case Role::Lifestone:
        makeUsable(definition, net::object_flag::lifestone);
        putOnRadar(game, net::RadarColour::Blue);
        break;
    case Role::Chest:
        makeUsable(definition, net::object_flag::openable);
        game.itemCapacity = 120;
        definition.caveat = "The local server does not fill " + game.name +
                            (content::startsLocked(weenie) ? ", and ignores its lock." : ".");
        break;
    case Role::Item: makeItemOf(game, weenie); break;
    case Role::Switch:
        makeUsable(definition);
        definition.traits.add(TriggerSound{});
        break;
    default: break;
    }
    if (!weenie.destinations.empty()) {
        makeUsable(definition);
    }
}

} // namespace

ObjectDefinition definitionOf(const Weenie& weenie) {
    constexpr int longestLore = 2000;
    constexpr double largestScale = 100;
    constexpr double strongestScript = 1000;
    ObjectDefinition definition{
        .game = gameDescriptionOf(weenie),
        .physics = {.state = physicsStateOf(weenie),
                    .motionTable = propertyIn(weenie.dataIds, DataIdKey::MotionTable),
                    .soundTable = propertyIn(weenie.dataIds, DataIdKey::SoundTable),
                    .effectTable = propertyIn(weenie.dataIds, DataIdKey::ScriptTable),
                    .setup = propertyIn(weenie.dataIds, DataIdKey::Setup),
                    .scale = numberBetween(weenie, FloatKey::Scale, 0, largestScale),
                    .translucency = numberBetween(weenie, FloatKey::Translucency, 0, 1),
                    .defaultScript = cueOf(weenie, DataIdKey::DefaultScript),
                    .defaultScriptIntensity = numberBetween(weenie, FloatKey::ScriptIntensity, -1, strongestScript)},
        .serverOnly = content::isServerOnly(weenie)};
    for (const StringKey key : {StringKey::Use, StringKey::ShortDescription, StringKey::LongDescription}) {
        definition.lore = shortened(propertyIn(weenie.strings, key).value_or(definition.lore), longestLore);
    }
    giveRole(definition, weenie);
    return definition;
}

} // namespace ps::server
