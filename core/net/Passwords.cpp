#include "core/net/Passwords.h"

#include "core/net/transport/Packet.h"

#include <QByteArray>

#include <algorithm>

namespace ps::net {
namespace {

bool starOutLine(std::span<char> text) {
    const QByteArray line = QByteArray(text.data(), std::ssize(text)).toLower().replace('/', '@').replace('\t', ' ');
    for (const std::string_view command : {"@passwd ", "@accountcreate ", "@set-accountpassword "}) {
        if (const qsizetype start = line.indexOf(QByteArrayView(command)); start >= 0) {
            std::ranges::fill(text.subspan(start + command.size()), '*');
            return true;
        }
    }
    return false;
}

/// In place and at the same length, so that it also serves for a message's first fragment. True if it found one.
bool starOutArguments(Bytes& message) {
    constexpr Opcode talk{Opcode::gameAction, 0x0015};
    constexpr std::size_t textOffset = 14;
    if (Opcode::of(message) != talk || message.size() < textOffset) {
        return false;
    }
    const std::size_t length = message[textOffset - 2] | message[textOffset - 1] << 8;
    const std::span text = std::span(message).subspan(textOffset, std::min(length, message.size() - textOffset));
    return starOutLine({reinterpret_cast<char*>(text.data()), text.size()});
}

} // namespace

Message withoutPassword(const Message& message) {
    if (!message.isAction()) {
        return message;
    }
    Bytes bytes = message.bytes();
    return starOutArguments(bytes) ? Message::decode(message.direction(), std::move(bytes), message.queue()) : message;
}

std::string typedWithoutPassword(std::string line) {
    starOutLine(line);
    return line;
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
