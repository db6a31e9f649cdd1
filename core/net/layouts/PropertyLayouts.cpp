#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Properties.h"

namespace ps::net {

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
        toClient<PlayerProperty<std::int32_t>>(0x02CD), toClient<ObjectProperty<std::int32_t>>(0x02CE),
        toClient<PlayerProperty<std::int64_t>>(0x02CF), toClient<ObjectProperty<std::int64_t>>(0x02D0),
        toClient<PlayerProperty<bool>>(0x02D1),         toClient<ObjectProperty<bool>>(0x02D2),
        toClient<PlayerProperty<double>>(0x02D3),       toClient<ObjectProperty<double>>(0x02D4),
        toClient<PlayerProperty<std::string>>(0x02D5),  toClient<ObjectProperty<std::string>>(0x02D6),
        toClient<PlayerProperty<DataId>>(0x02D7),       toClient<ObjectProperty<DataId>>(0x02D8),
        toClient<PlayerProperty<ObjectId>>(0x02D9),     toClient<ObjectProperty<ObjectId>>(0x02DA),
        toClient<PlayerProperty<Position>>(0x02DB),     toClient<ObjectProperty<Position>>(0x02DC),
    };
}

} // namespace ps::net
