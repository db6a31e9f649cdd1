#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Properties.h"

namespace ps::net {
namespace {

template <class Update>
void removePrivateValue(Update& update) {
    removePrivateProperty(update.key, update.value);
}

} // namespace

template <class Value>
void layout(Archive& io, PlayerProperty<Value>& update) {
    io.field("sequence", update.sequence);
    io.field("key", update.key);
    if constexpr (std::is_same_v<Value, std::string>) {
        io.align();
    }
    wireField(io, "value", update.value);
}

template <class Value>
void layout(Archive& io, ObjectProperty<Value>& update) {
    io.field("sequence", update.sequence);
    io.field("guid", update.object);
    io.field("key", update.key);
    wireField(io, "value", update.value);
}

/// Unlike the others, it has the key before the object.
void layout(Archive& io, ObjectProperty<std::string>& update) {
    io.field("sequence", update.sequence);
    io.field("key", update.key);
    io.field("guid", update.object);
    io.align();
    io.text("value", update.value);
}

MessageKinds propertyKinds() {
    return {
        toClient<PlayerProperty<std::int32_t>>(0x02CD, nothingPrivate),
        toClient<ObjectProperty<std::int32_t>>(0x02CE, nothingPrivate),
        toClient<PlayerProperty<std::int64_t>>(0x02CF, nothingPrivate),
        toClient<ObjectProperty<std::int64_t>>(0x02D0, nothingPrivate),
        toClient<PlayerProperty<bool>>(0x02D1, nothingPrivate),
        toClient<ObjectProperty<bool>>(0x02D2, nothingPrivate),
        toClient<PlayerProperty<double>>(0x02D3, nothingPrivate),
        toClient<ObjectProperty<double>>(0x02D4, nothingPrivate),
        toClient<PlayerProperty<std::string>>(0x02D5, removePrivateValue<PlayerProperty<std::string>>),
        toClient<ObjectProperty<std::string>>(0x02D6, removePrivateValue<ObjectProperty<std::string>>),
        toClient<PlayerProperty<DataId>>(0x02D7, nothingPrivate),
        toClient<ObjectProperty<DataId>>(0x02D8, nothingPrivate),
        toClient<PlayerProperty<ObjectId>>(0x02D9, nothingPrivate),
        toClient<ObjectProperty<ObjectId>>(0x02DA, nothingPrivate),
        toClient<PlayerProperty<Position>>(0x02DB, nothingPrivate),
        toClient<ObjectProperty<Position>>(0x02DC, nothingPrivate),
    };
}

} // namespace ps::net
