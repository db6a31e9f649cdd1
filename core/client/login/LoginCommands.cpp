#include "core/client/login/LoginCommands.h"

#include "core/client/Stored.h"
#include "core/net/Message.h"

namespace ps::client::command {

void layout(Archive& io, Begin& begin) {
    LoginPlan& plan = begin.plan;
    storeEnum(io, plan.role, Role::OneWayObserver);
    storeEnum(io, plan.choice, LoginPlan::Choice::Named);
    store(io, plan.characterName);
    io.raw(plan.portalIteration);
    io.raw(plan.cellIteration);
    io.raw(plan.languageIteration);
}

void layout(Archive& io, CreateCharacter& creation) {
    net::Message message = io.reading() ? net::Message() : net::Message::from(creation.request);
    store(io, message);
    if (!message.is<net::CharacterCreate>()) {
        io.fail("a new character is malformed");
    }
    creation.request = *message.as<net::CharacterCreate>();
}

} // namespace ps::client::command
