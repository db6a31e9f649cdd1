#include "core/net/Passwords.h"

#include "core/net/transport/Packet.h"

#include <QByteArray>

#include <algorithm>

namespace ps::net {
namespace {

/// In place and at the same length, so that it also serves for a message's first fragment. True if it found one.
bool starOutArguments(Bytes& message) {
    constexpr Opcode talk{Opcode::gameAction, 0x0015};
    constexpr std::size_t textOffset = 14;
    if (Opcode::of(message) != talk || message.size() < textOffset) {
        return false;
    }
    const std::size_t length = message[textOffset - 2] | message[textOffset - 1] << 8;
    const std::span text = std::span(message).subspan(textOffset, std::min(length, message.size() - textOffset));
    const QByteArray line = QByteArray(reinterpret_cast<const char*>(text.data()), std::ssize(text)).toLower();
    for (const std::string_view command : {"@passwd ", "@accountcreate ", "@set-accountpassword "}) {
        if (line.startsWith(QByteArrayView(command))) {
            std::ranges::fill(text.subspan(command.size()), '*');
            return true;
        }
    }
    return false;
}

} // namespace

Message withoutPassword(const Message& message) {
    if (!message.isAction()) {
        return message;
    }
    Bytes bytes = message.bytes();
    return starOutArguments(bytes) ? Message::decode(message.direction(), std::move(bytes), message.queue()) : message;
}

Bytes withoutPassword(Bytes datagram) {
    std::optional<ReceivedPacket> received = decodePacket(datagram);
    if (!received) {
        return datagram;
    }
    Packet& packet = received->packet;
    bool changed = packet.login.has_value();
    if (packet.login) {
        packet.login->password = "********";
    }
    for (Fragment& fragment : packet.fragments) {
        changed = (fragment.index == 0 && starOutArguments(fragment.data)) || changed;
    }
    return changed ? encodePacket(std::move(packet), received->key()) : datagram;
}

} // namespace ps::net
