#include "core/client/objects/ObjectRules.h"
#include "core/client/objects/PropertyTables.h"
#include "core/net/messages/Appraisal.h"
#include "core/net/messages/Items.h"

namespace ps::client {
namespace {

// The keys of the properties that an object's creation carries too.
constexpr std::uint32_t intValidSlots = 9;
constexpr std::uint32_t intWieldedSlot = 10;
constexpr std::uint32_t intStackSize = 12;
constexpr std::uint32_t intIconEffects = 18;
constexpr std::uint32_t intStructure = 92;
constexpr std::uint32_t intPlayerKillerStatus = 134;
constexpr std::uint32_t idIcon = 8;
constexpr std::uint32_t idIconOverlay = 50;
constexpr std::uint32_t idIconUnderlay = 52;
constexpr std::uint32_t objectContainer = 2;
constexpr std::uint32_t objectWielder = 3;

template <class Field, class Value>
void redescribe(Object& object, Field net::GameDescription::* field, const Value& value) {
    auto changed = std::make_shared<net::CreateObject>(*object.description);
    changed->game.*field = value;
    object.description = std::move(changed);
}

std::uint32_t withKillerStatus(std::uint32_t flags, std::int32_t status) {
    namespace flag = net::object_flag;
    const std::uint32_t peaceful = flags & ~(flag::playerKiller | flag::impenetrable | flag::playerKillerLite);
    switch (status) {
    case 0x04: return peaceful | flag::playerKiller;
    case 0x20: return peaceful | flag::impenetrable;
    case 0x40: return peaceful | flag::playerKillerLite;
    default: return peaceful;
    }
}

void mirror(Object& object, std::uint32_t key, std::int32_t value) {
    using Game = net::GameDescription;
    const auto wide = static_cast<std::uint32_t>(value);
    const auto narrow = static_cast<std::uint16_t>(std::clamp(value, 0, 0xFFFF));
    switch (key) {
    case net::property::intBurden: redescribe(object, &Game::burden, narrow); break;
    case net::property::intValue: redescribe(object, &Game::value, wide); break;
    case intValidSlots: redescribe(object, &Game::validSlots, wide); break;
    case intStackSize: redescribe(object, &Game::stackSize, narrow); break;
    case intIconEffects: redescribe(object, &Game::iconEffects, wide); break;
    case intStructure: redescribe(object, &Game::structure, narrow); break;
    case intPlayerKillerStatus: redescribe(object, &Game::flags, withKillerStatus(object.game().flags, value)); break;
    case intWieldedSlot: object.wieldedSlot = wide; break;
    default: break;
    }
}

void mirror(Object& object, std::uint32_t key, const std::string& value) {
    if (key == net::property::stringName) {
        redescribe(object, &net::GameDescription::name, value);
    }
}

void mirror(Object& object, std::uint32_t key, DataId value) {
    switch (key) {
    case idIcon: redescribe(object, &net::GameDescription::icon, value); break;
    case idIconOverlay: redescribe(object, &net::GameDescription::iconOverlay, value); break;
    case idIconUnderlay: redescribe(object, &net::GameDescription::iconUnderlay, value); break;
    default: break;
    }
}

void mirror(Object& object, std::uint32_t key, ObjectId value) {
    if (key == objectContainer) {
        object.container = value;
    } else if (key == objectWielder) {
        object.wielder = value;
    }
}

template <class Unmirrored>
void mirror(Object& /*object*/, std::uint32_t /*key*/, const Unmirrored& /*value*/) {}

template <class Value>
void changeProperty(Step& step, ObjectId id, std::uint32_t key, const Value& value) {
    if (Object* const object = step.object(id)) {
        setProperty(object->properties.edit(), key, value);
        mirror(*object, key, value);
        reindex(step, *object);
    }
}

template <class Value>
void followProperties(Features& features, net::Table<Value> net::Properties::* /*table*/) {
    features.onBody<net::ObjectProperty<Value>>([](Step& step, const net::ObjectProperty<Value>& update) {
        changeProperty(step, update.object, update.key, update.value);
    });
}

void onOwnKillerStatus(Step& step, const net::PlayerProperty<std::int32_t>& update) {
    if (update.key == intPlayerKillerStatus && step.avatar() != nullptr) {
        mirror(*step.avatar(), update.key, update.value);
    }
}

void onStackSize(Step& step, const net::SetStackSize& change) {
    // The message has the stack's new value, but not its new burden.
    if (Object* const stack = step.object(change.item); stack != nullptr && stack->game().burden) {
        const std::int64_t burden =
            std::int64_t{stack->game().burden.value_or(0)} * change.size / std::max(1, stack->stackSize());
        redescribe(*stack, &net::GameDescription::burden,
                   static_cast<std::uint16_t>(std::min<std::int64_t>(burden, 0xFFFF)));
    }
    changeProperty(step, change.item, intStackSize, static_cast<std::int32_t>(change.size));
    changeProperty(step, change.item, net::property::intValue, static_cast<std::int32_t>(change.value));
}

/// An appraisal's figures are as enchanted, so they do not replace those of the description.
void onAppraisedProperties(Step& step, const net::Appraisal& appraisal) {
    if (Object* const object = step.object(appraisal.object)) {
        forEachPropertyTable([&](auto table) {
            for (const auto& [key, value] : (appraisal.properties.*table).entries) {
                setProperty(object->properties.edit(), key, value);
            }
        });
    }
}

} // namespace

void addObjectProperties(Features& features) {
    forEachPropertyTable([&features](auto table) { followProperties(features, table); });
    features.onMessage(onOwnKillerStatus, onStackSize, onAppraisedProperties);
}

std::string describeProperties(const net::Properties& properties) {
    std::string text;
    forEachPropertyTable([&](auto table) {
        for (const auto& [key, value] : (properties.*table).entries) {
            text += fmt::format("  {}={}", key, value);
        }
    });
    return text.empty() ? text : text + '\n';
}

} // namespace ps::client
