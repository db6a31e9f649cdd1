#include "core/net/Message.h"

#include "core/base/Error.h"
#include "core/net/layouts/Registry.h"

#include <algorithm>

namespace ps::net {
namespace {

struct MessageHeader {
    Opcode opcode;
    ObjectId recipient;
    std::uint32_t counter = 0;
};

void transferHeader(Archive& io, MessageHeader& header) {
    io.hex("opcode", header.opcode.outer);
    if (header.opcode.outer == Opcode::gameEvent) {
        io.field("recipient", header.recipient);
        io.field("event_sequence", header.counter);
    } else if (header.opcode.outer == Opcode::gameAction) {
        io.field("action_sequence", header.counter);
    } else {
        return;
    }
    std::uint32_t type = header.opcode.inner.value_or(0);
    io.hex("sub_opcode", type);
    header.opcode.inner = type;
}

/// Some senders pad a message to a multiple of four, and some do not.
void expectEndOrPadding(Archive& io) {
    const ByteView rest = io.rest();
    if (rest.size() < 4 && (io.offset() + rest.size()) % 4 == 0) {
        io.skip(rest.size());
    }
    io.expectEnd();
}

Bytes withHeader(const Bytes& message, MessageHeader header) {
    Bytes bytes;
    Archive io = Archive::writingTo(bytes);
    transferHeader(io, header);
    bytes.insert(bytes.end(), message.begin() + std::ssize(bytes), message.end());
    return bytes;
}

Bytes encodeMessage(MessageHeader header, const MessageKind& kind, const void* body) {
    Bytes bytes;
    Archive io = Archive::writingTo(bytes);
    transferHeader(io, header);
    kind.write(io, body);
    return bytes;
}

} // namespace

struct Message::Data {
    Direction direction = Direction::ToClient;
    Queue queue = Queue::None;
    Bytes bytes;
    MessageHeader header;
    const MessageKind* kind = nullptr;
    std::shared_ptr<const void> body;
    std::string problem;

    /// Fills in the header, kind, body and problem.
    void read(Archive& io) {
        try {
            transferHeader(io, header);
            kind = findKind(direction, header.opcode);
            if (kind == nullptr) {
                problem = "its layout is not known";
                return;
            }
            if (kind->recordedBare && io.rest().empty()) {
                kind = nullptr; // so that it does not count as malformed
                problem = "it has no body, as in a private recording";
                return;
            }
            std::shared_ptr<const void> decoded = kind->read(io);
            expectEndOrPadding(io);
            body = std::move(decoded);
        } catch (const Error& error) {
            problem = error.what();
        }
    }
};

std::string_view toString(Direction direction) {
    return direction == Direction::ToServer ? "c2s" : "s2c";
}

Opcode Opcode::of(ByteView message) {
    const auto word = [&](std::size_t index) -> std::optional<std::uint32_t> {
        if (message.size() < (index + 1) * 4) {
            return std::nullopt;
        }
        std::uint32_t value = 0;
        std::memcpy(&value, &message[index * 4], sizeof value);
        return value;
    };
    const std::uint32_t first = word(0).value_or(0);
    return {first, first == gameEvent ? word(3) : first == gameAction ? word(2) : std::nullopt};
}

std::string toString(const Opcode& opcode) {
    return opcode.inner ? fmt::format("0x{:04X}:0x{:04X}", opcode.outer, *opcode.inner)
                        : fmt::format("0x{:04X}", opcode.outer);
}

Message::Message() {
    static const auto nothing = std::make_shared<const Data>(Data{.problem = "it is empty"});
    m_data = nothing;
}

Message Message::decode(Direction direction, Bytes bytes, Queue queue) {
    auto data = std::make_shared<Data>(Data{.direction = direction, .queue = queue, .bytes = std::move(bytes)});
    Archive io(data->bytes);
    data->read(io);
    if (queue == Queue::None) {
        const Queue usual = direction == Direction::ToServer ? Queue::Actions : Queue::Interface;
        data->queue = data->kind != nullptr ? data->kind->queue : usual;
    }
    return Message(std::move(data));
}

Message Message::encode(const std::type_info& type, const void* body) {
    const MessageKind* const kind = findKind(type);
    if (kind == nullptr) {
        throw std::logic_error(fmt::format("{} is not the body of any message", type.name()));
    }
    // Read back, so that the body is what a receiver would see whether or not the message crosses a wire.
    return decode(kind->direction, encodeMessage({kind->opcode}, *kind, body));
}

const void* Message::bodyIf(const std::type_info& type) const {
    return &bodyType() == &type ? m_data->body.get() : nullptr; // comparing the types would compare their names
}

const std::type_info& Message::bodyType() const {
    return m_data->body ? *m_data->kind->type : typeid(void);
}

Direction Message::direction() const {
    return m_data->direction;
}

Queue Message::queue() const {
    return m_data->queue;
}

Opcode Message::opcode() const {
    return m_data->header.opcode;
}

std::string_view Message::name() const {
    return nameOf(opcode());
}

const Bytes& Message::bytes() const {
    return m_data->bytes;
}

bool Message::known() const {
    return m_data->kind != nullptr;
}

const std::string& Message::problem() const {
    return m_data->problem;
}

Field Message::describe() const {
    Field root{.name = std::string(name()), .shape = Field::Shape::Group, .size = bytes().size()};
    Archive io(bytes(), &root);
    Data{.direction = direction()}.read(io);
    if (!io.rest().empty()) {
        root.children.push_back({.name = "undecoded",
                                 .value = counted(std::ssize(io.rest()), "byte"),
                                 .offset = io.offset(),
                                 .size = io.rest().size()});
    }
    return root;
}

ObjectId Message::recipient() const {
    return m_data->header.recipient;
}

std::uint32_t Message::counter() const {
    return m_data->header.counter;
}

Message Message::withEventHeader(ObjectId recipient, std::uint32_t counter) const {
    if (!isEvent() || !opcode().inner) {
        return *this;
    }
    auto copy = std::make_shared<Data>(*m_data);
    copy->header = {opcode(), recipient, counter};
    copy->bytes = withHeader(bytes(), copy->header);
    return Message(std::move(copy));
}

Message Message::withActionCounter(std::uint32_t counter) const {
    if (!isAction() || !opcode().inner) {
        return *this;
    }
    auto copy = std::make_shared<Data>(*m_data);
    copy->header.counter = counter;
    copy->bytes = withHeader(bytes(), copy->header);
    return Message(std::move(copy));
}

Message Message::redacted() const {
    if (!m_data->body || m_data->kind->redaction.dropsBody) {
        // There is no telling what is in bytes that we cannot read. Chat rooms, friends and squelches are among them.
        const std::ptrdiff_t header = isEvent() ? 16 : isAction() ? 12 : 4;
        return decode(direction(), Bytes(bytes().begin(), bytes().begin() + std::min(header, std::ssize(bytes()))),
                      queue());
    }
    const MessageKind& kind = *m_data->kind;
    if (!kind.redaction.cleanedCopy) {
        return *this;
    }
    const std::shared_ptr<const void> cleaned = kind.redaction.cleanedCopy(m_data->body.get());
    return decode(direction(), encodeMessage(m_data->header, kind, cleaned.get()), queue());
}

bool Message::operator==(const Message& other) const {
    return direction() == other.direction() && bytes() == other.bytes();
}

} // namespace ps::net
