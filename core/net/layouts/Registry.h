#pragma once

#include "core/base/Archive.h"
#include "core/net/Message.h"

// To add a message: write its struct in messages/, and in this folder its layout() and one line in the list of kinds
// at the end of that file.

namespace ps::net {

/// Ties an opcode to a body's type and layout.
struct MessageKind {
    Direction direction = Direction::ToClient;
    Opcode opcode;
    Queue queue = Queue::None;
    const std::type_info* type = nullptr;
    std::shared_ptr<const void> (*read)(Archive& io) = nullptr;
    void (*write)(Archive& io, const void* body) = nullptr;
};

using MessageKinds = std::vector<MessageKind>;

MessageKinds appraisalKinds();
MessageKinds chatKinds();
MessageKinds combatKinds();
MessageKinds itemKinds();
MessageKinds loginKinds();
MessageKinds movementKinds();
MessageKinds objectKinds();
MessageKinds playerKinds();
MessageKinds propertyKinds();

/// Null if there is none.
const MessageKind* findKind(Direction direction, const Opcode& opcode);
const MessageKind* findKind(const std::type_info& type);

/// A body with no members needs no layout of its own.
template <class Body>
    requires std::is_empty_v<Body>
void layout(Archive& /*io*/, Body& /*body*/) {}

template <class Body>
MessageKind kindOf(Direction direction, const Opcode& opcode, Queue queue) {
    const auto read = [](Archive& io) -> std::shared_ptr<const void> {
        auto body = std::make_shared<Body>();
        layout(io, *body);
        return body;
    };
    const auto write = [](Archive& io, const void* body) {
        Body copy = *static_cast<const Body*>(body);
        layout(io, copy);
    };
    return {direction, opcode, queue, &typeid(Body), read, write};
}

template <class Body>
MessageKind toClient(std::uint32_t opcode, Queue queue = Queue::Interface) {
    return kindOf<Body>(Direction::ToClient, {opcode}, queue);
}

template <class Body>
MessageKind toServer(std::uint32_t opcode, Queue queue) {
    return kindOf<Body>(Direction::ToServer, {opcode}, queue);
}

template <class Body>
MessageKind gameEvent(std::uint32_t type) {
    return kindOf<Body>(Direction::ToClient, {Opcode::gameEvent, type}, Queue::Interface);
}

template <class Body>
MessageKind gameAction(std::uint32_t type) {
    return kindOf<Body>(Direction::ToServer, {Opcode::gameAction, type}, Queue::Actions);
}

} // namespace ps::net
