#pragma once

#include "core/base/Bytes.h"
#include "core/base/Field.h"
#include "core/base/Ids.h"

#include <memory>
#include <typeinfo>

namespace ps::net {

enum class Direction : std::uint8_t { ToServer, ToClient };

/// "c2s" or "s2c".
std::string_view toString(Direction direction);

/// The lane that a message travels in. Order between lanes is not the order in which things happened.
enum class Queue : std::uint16_t {
    None = 0,
    Control = 2,
    Actions = 3,
    Login = 4,
    Data = 5,
    Interface = 9,
    Objects = 10
};

/// What a message is. Events and actions have an outer opcode, and a type of their own inside it.
struct Opcode {
    static constexpr std::uint32_t gameEvent = 0xF7B0;
    static constexpr std::uint32_t gameAction = 0xF7B1;

    std::uint32_t outer = 0;
    std::optional<std::uint32_t> inner;

    /// Reads only the header; zero if there is none.
    static Opcode of(ByteView message);

    bool operator==(const Opcode&) const = default;
};

/// "0xF748" or "0xF7B0:0x01C7".
std::string toString(const Opcode& opcode);

/// The community's name for it, whether or not we decode it, else "Unknown".
std::string_view nameOf(const Opcode& opcode);

/// One whole game message: immutable, cheap to copy, and safe to share between threads.
///
///     link.send(Message::from(Talk{.text = "Hello"}));
///     if (const auto* speech = message.as<HearSpeech>()) { ... }
///
/// The bodies are the structs in messages/. Events and actions are bodies like any other.
class Message {
public:
    /// No bytes and no body.
    Message();

    /// Encodes a body. Throws Error if a text or list is too long for the wire.
    template <class Body>
    static Message from(const Body& body) {
        return encode(typeid(Body), &body);
    }

    /// Never throws: an unknown or malformed message keeps its bytes, has no body, and says why in problem().
    /// Without a queue, it gets the usual one for its kind.
    static Message decode(Direction direction, Bytes bytes, Queue queue = Queue::None);

    /// The body if it is of that type, else null. Valid while any copy of this message lives.
    template <class Body>
    const Body* as() const {
        return static_cast<const Body*>(bodyIf(typeid(Body)));
    }

    template <class Body>
    bool is() const {
        return as<Body>() != nullptr;
    }

    /// The body's type, for dispatch tables; typeid(void) if there is no body.
    const std::type_info& bodyType() const;

    Direction direction() const;
    Queue queue() const;
    Opcode opcode() const;
    std::string_view name() const;
    const Bytes& bytes() const;

    /// Whether we have a layout for its opcode. A known message with a problem is malformed.
    bool known() const;

    /// Why there is no body; empty if there is one.
    const std::string& problem() const;

    /// Its fields with their offsets in bytes(); for a malformed message, as far as they could be read.
    Field describe() const;

    bool isEvent() const { return opcode().outer == Opcode::gameEvent; }
    bool isAction() const { return opcode().outer == Opcode::gameAction; }

    /// The player that an event is for; none for other messages.
    ObjectId recipient() const;

    /// The running number of an event or action; 0 for other messages.
    std::uint32_t counter() const;

    /// A copy with that header. Other kinds of message come back unchanged.
    Message withEventHeader(ObjectId recipient, std::uint32_t counter) const;
    Message withActionCounter(std::uint32_t counter) const;

    /// A copy fit to share: account names and what players said to each other are replaced.
    Message redacted() const;

    /// The same direction and bytes.
    bool operator==(const Message& other) const;

private:
    struct Data;

    explicit Message(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}
    static Message encode(const std::type_info& type, const void* body);
    const void* bodyIf(const std::type_info& type) const;

    std::shared_ptr<const Data> m_data;
};

} // namespace ps::net
