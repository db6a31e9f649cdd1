#pragma once

#include "core/base/Archive.h"
#include "core/net/Message.h"
#include "core/net/layouts/Privacy.h"

#include <array>
#include <typeindex>
#include <unordered_map>

// To add a message: write its struct in messages/, and in this folder its layout() and one line in the list of kinds
// at the end of that file. That line says what in the message is private.

namespace ps::net {

/// Ties an opcode to a body's type, its layout and its private parts.
struct MessageKind {
    Direction direction = Direction::ToClient;
    Opcode opcode;
    Queue queue = Queue::None;
    const std::type_info* type = nullptr;
    std::shared_ptr<const void> (*read)(Archive& io) = nullptr;
    void (*write)(Archive& io, const void* body) = nullptr;
    Redaction redaction;
    bool hasFields = false;
    bool recordedBare = false; ///< A private recording may hold it without its body.
};

using MessageKinds = std::vector<MessageKind>;

/// Those of every family.
MessageKinds allKinds();

/// Kinds by opcode and by body type.
class Registry {
public:
    /// No two may share a body type, or a direction and an opcode.
    explicit Registry(const MessageKinds& kinds);

    /// Null if there is none.
    const MessageKind* find(Direction direction, const Opcode& opcode) const;
    const MessageKind* find(const std::type_info& type) const;

private:
    std::array<std::unordered_map<std::uint64_t, MessageKind>, 2> m_byOpcode;
    std::unordered_map<std::type_index, MessageKind> m_byType;
};

/// Among allKinds(). Null if there is none.
const MessageKind* findKind(Direction direction, const Opcode& opcode);
const MessageKind* findKind(const std::type_info& type);

/// A body with no members needs no layout of its own.
template <class Body>
    requires std::is_empty_v<Body>
void layout(Archive& /*io*/, Body& /*body*/) {}

template <class Body>
MessageKind kindOf(Direction direction, const Opcode& opcode, Queue queue, const Redaction& redaction) {
    const auto read = [](Archive& io) -> std::shared_ptr<const void> {
        auto body = std::make_shared<Body>();
        layout(io, *body);
        return body;
    };
    const auto write = [](Archive& io, const void* body) {
        Body copy = *static_cast<const Body*>(body);
        layout(io, copy);
    };
    return {direction,          opcode, queue, &typeid(Body), read, write, redaction, !std::is_empty_v<Body>,
            redaction.dropsBody};
}

template <class Body>
MessageKind toClient(std::uint32_t opcode, const PrivateParts<Body>& privateParts, Queue queue = Queue::Interface) {
    return kindOf<Body>(Direction::ToClient, {opcode}, queue, privateParts);
}

template <class Body>
MessageKind toServer(std::uint32_t opcode, const PrivateParts<Body>& privateParts, Queue queue) {
    return kindOf<Body>(Direction::ToServer, {opcode}, queue, privateParts);
}

template <class Body>
MessageKind gameEvent(std::uint32_t type, const PrivateParts<Body>& privateParts) {
    return kindOf<Body>(Direction::ToClient, {Opcode::gameEvent, type}, Queue::Interface, privateParts);
}

template <class Body>
MessageKind gameAction(std::uint32_t type, const PrivateParts<Body>& privateParts) {
    return kindOf<Body>(Direction::ToServer, {Opcode::gameAction, type}, Queue::Actions, privateParts);
}

} // namespace ps::net
