#include "core/net/Passwords.h"

#include "core/net/transport/Packet.h"

#include <QByteArray>

#include <algorithm>
#include <array>

namespace ps::net {
namespace {

constexpr std::array<std::string_view, 6> passwordCommands{
    "@passwd ",      "@accountcreate ",      "@set-accountpassword ",
    "@sudo passwd ", "@sudo accountcreate ", "@sudo set-accountpassword "};

/// As long as the line, and spelled as the commands above are.
QByteArray inCommandSpelling(std::string_view line) {
    return QByteArrayView(line).toByteArray().toLower().replace('/', '@').replace('\t', ' ');
}

bool starOutLine(std::span<char> text) {
    const QByteArray line = inCommandSpelling({text.data(), text.size()});
    bool found = false;
    for (const std::string_view command : passwordCommands) {
        if (const qsizetype start = line.indexOf(QByteArrayView(command)); start >= 0) {
            std::ranges::fill(text.subspan(start + command.size()), '*');
            found = true;
        }
    }
    return found;
}

/// A message that begins with what a player typed, or with the server's echo of it.
struct TypedText {
    Opcode opcode;
    std::size_t offset = 0;
    bool quoted = false; ///< Only what follows a quotation mark, so that the server's help on a command stays whole.
};

const TypedText* typedTextIn(ByteView message) {
    static constexpr std::array kinds{TypedText{{Opcode::gameAction, 0x0015}, 14}, // Talk
                                      TypedText{{Opcode::gameAction, 0x005D}, 14}, // Tell
                                      TypedText{{Opcode::gameEvent, 0x02BD}, 18},  // HearTell
                                      TypedText{{0x02BB}, 6},                      // HearSpeech
                                      TypedText{{0xF7E0}, 6, true}};               // SystemChat
    const auto found = std::ranges::find(kinds, Opcode::of(message), &TypedText::opcode);
    return found != kinds.end() && message.size() >= found->offset ? &*found : nullptr;
}

/// In place and at the same length, so that it also serves for a message's first fragment. True if it found one.
bool starOutArguments(Bytes& message) {
    const TypedText* const kind = typedTextIn(message);
    if (kind == nullptr) {
        return false;
    }
    const std::size_t length = message[kind->offset - 2] | message[kind->offset - 1] << 8;
    const std::span text(reinterpret_cast<char*>(message.data() + kind->offset),
                         std::min(length, message.size() - kind->offset));
    return starOutLine({kind->quoted ? std::ranges::find(text, '"') : text.begin(), text.end()});
}

} // namespace

Message withoutPassword(const Message& message) {
    if (typedTextIn(message.bytes()) == nullptr) {
        return message;
    }
    Bytes bytes = message.bytes();
    return starOutArguments(bytes) ? Message::decode(message.direction(), std::move(bytes), message.queue()) : message;
}

std::string typedWithoutPassword(std::string line) {
    starOutLine(line);
    return line;
}

bool isPasswordCommand(std::string_view line) {
    const QByteArray words = inCommandSpelling(line).simplified() + ' ';
    return std::ranges::any_of(passwordCommands,
                               [&](std::string_view command) { return words.startsWith(QByteArrayView(command)); });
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
