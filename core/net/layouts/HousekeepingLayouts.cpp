#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Housekeeping.h"

namespace ps::net {

void layout(Archive& io, DeleteCharacter& body) {
    io.text("account", body.account);
    io.field("slot", body.slot);
}

void layout(Archive& io, RestoreCharacter& body) {
    io.field("character", body.character);
    trailingField(io, "name", body.name);
    trailingField(io, "account", body.account);
}

void layout(Archive& io, RequestObject& body) {
    io.field("guid", body.object);
}

void layout(Archive& io, ChangeEnvironment& body) {
    io.field("change", body.change);
}

MessageKinds housekeepingKinds() {
    return {
        toServer<DeleteCharacter>(0xF655, &DeleteCharacter::account, Queue::Login),
        toServer<RestoreCharacter>(0xF7D9, {&RestoreCharacter::name, &RestoreCharacter::account}, Queue::Login),
        toServer<RequestObject>(0xF6EA, nothingPrivate, Queue::Control),
        toServer<QueryServerVersion>(0xF7CC, nothingPrivate, Queue::Control),
        toClient<CharacterDeleted>(0xF655, nothingPrivate),
        toClient<ChangeEnvironment>(0xEA60, nothingPrivate),
    };
}

} // namespace ps::net
