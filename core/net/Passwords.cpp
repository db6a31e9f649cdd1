#include "core/net/Passwords.h"

#include "core/net/transport/Packet.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace ps::net {
namespace {

/// ACE passes over any number of spaces. Read as Latin-1, offsets in the match are those in `line`.
QRegularExpressionMatch findPasswordCommand(std::string_view line) {
    static const QRegularExpression command(R"([@/]\s*(sudo\s+)?(passwd|accountcreate|set-accountpassword)\s)",
                                            QRegularExpression::CaseInsensitiveOption);
    return command.match(QString::fromLatin1(QByteArrayView(line)));
}

bool starOutLine(std::span<char> text) {
    const QRegularExpressionMatch found = findPasswordCommand({text.data(), text.size()});
    if (found.hasMatch()) {
        std::ranges::fill(text.subspan(static_cast<std::size_t>(found.capturedEnd())), '*');
    }
    return found.hasMatch();
}

/// A message that begins with what a player typed, or with the server's echo of it.
struct TypedText {
    Opcode opcode;
    std::size_t offset = 0;
    bool quoted = false;    ///< Only what follows a quotation mark, so that the server's help on a command stays whole.
    bool afterName = false; ///< The offset is that of a name, and the text comes next.
};

const TypedText* typedTextIn(ByteView message) {
    static constexpr std::array kinds{TypedText{{Opcode::gameAction, 0x0015}, 14}, // Talk
                                      TypedText{{Opcode::gameAction, 0x005D}, 14}, // Tell
                                      TypedText{{Opcode::gameEvent, 0x02BD}, 18},  // HearTell
                                      TypedText{{Opcode::gameAction, 0x01DF}, 14}, // Emote
                                      TypedText{{0x01E0}, 10, false, true},        // HearEmote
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
    const auto lengthBefore = [&](std::size_t at) {
        return std::size_t{message[at - 2]} | std::size_t{message[at - 1]} << 8;
    };
    const std::size_t offset = kind->offset + (kind->afterName ? (lengthBefore(kind->offset) + 5) / 4 * 4 : 0);
    if (offset > message.size()) {
        return false;
    }
    const std::span text(reinterpret_cast<char*>(message.data() + offset),
                         std::min(lengthBefore(offset), message.size() - offset));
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
    const QRegularExpressionMatch found = findPasswordCommand(line);
    return found.hasMatch() && static_cast<std::size_t>(found.capturedStart()) == line.find_first_not_of(" \t");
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
