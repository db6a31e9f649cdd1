#include "views/panels/network/PacketText.h"

#include "core/base/QtText.h"
#include "core/net/capture/PacketLog.h"

#include <QStringList>

#include <algorithm>

namespace ps::panels {
namespace {

QString gapText(net::NumberGap gap, const net::GapFate& fate) {
    QStringList fates;
    const auto add = [&](std::uint32_t count, const QString& what) {
        if (count != 0) {
            fates << (count == gap.count ? what : qformat("{} {}", count, what));
        }
    };
    add(fate.resent, "resent");
    add(fate.late, "came late");
    add(fate.refused, "refused");
    add(fate.neverSeen - fate.refused, "never seen");
    QString text = gap.count == 1 ? qformat("Hole: {} ", gap.first)
                                  : qformat("Hole: {} to {}, ", gap.first, gap.first + gap.count - 1);
    text += fates.join(", ");
    if (gap.count == 1 && fate.firstFrame != 0) {
        text += qformat(" in frame {}", fate.firstFrame);
    } else if (fate.neverSeen != 0 && fate.acknowledged && !fate.askedFor) {
        text += ", yet acknowledged: the capture missed it";
    }
    return text;
}

QString numberingText(const net::Numbering& numbering) {
    using enum net::Numbering::Kind;
    const QString earlier = numbering.earlierFrame != 0 ? qformat(" of frame {}", numbering.earlierFrame) : QString();
    switch (numbering.kind) {
    case InOrder: break;
    case Resent: return "Resend" + (numbering.fillsGap ? QString(", fills a hole") : earlier);
    case Late: return "Late: a higher number came first";
    case Duplicate: return "Duplicate" + earlier;
    case Reused: return "Has the number" + earlier + ", but other content";
    case Leap: return "Its number is far from the last";
    }
    return {};
}

QStringList resendTexts(const net::LoggedPacket& logged) {
    const std::optional<net::ReceivedPacket> received =
        logged.asksOrRefuses ? net::decodePacket(logged.bytes) : std::nullopt;
    QStringList texts;
    if (received && received->packet.resendRequest) {
        texts << qformat("Asks again for {}", fmt::join(*received->packet.resendRequest, ", "));
    }
    if (received && received->packet.resendRefusal) {
        texts << qformat("Will not resend {}", fmt::join(*received->packet.resendRefusal, ", "));
    }
    return texts;
}

} // namespace

workbench::Item troubleOf(const net::PacketLog& log, const net::LoggedPacket& packet) {
    using workbench::Tone;
    if (packet.damaged()) {
        return {packet.soundness == net::LoggedPacket::Soundness::Malformed ? "Malformed" : "Bad checksum", Tone::Bad};
    }
    QStringList parts = resendTexts(packet);
    Tone tone = Tone::Warning;
    if (packet.numbering.gap.count != 0) {
        const net::GapFate fate = log.fateOfGap(packet);
        parts.prepend(gapText(packet.numbering.gap, fate));
        tone = fate.neverSeen != 0 ? Tone::Bad : tone;
    }
    if (const QString text = numberingText(packet.numbering); !text.isEmpty()) {
        parts.prepend(text);
    }
    return {parts.join(" · "), tone};
}

QString pieceText(const net::CarriedPiece& piece) {
    const QString name = piece.opcode ? qstr(net::nameOf(*piece.opcode)) : qformat("message {}", piece.sequence);
    return piece.count == 1 ? name : qformat("{} {}/{}", name, piece.index + 1, piece.count);
}

QString contentsOf(const net::LoggedPacket& packet) {
    QStringList parts;
    for (auto run = packet.pieces.begin(); run != packet.pieces.end();) {
        const QString text = pieceText(*run);
        const auto end = std::find_if(run, packet.pieces.end(),
                                      [&](const net::CarriedPiece& next) { return pieceText(next) != text; });
        parts << (end - run == 1 ? text : qformat("{} ×{}", text, end - run));
        run = end;
    }
    if (const auto received = packet.damaged() ? std::nullopt : net::decodePacket(packet.bytes);
        received && received->packet.ack) {
        parts << qformat("ack {}", *received->packet.ack);
    }
    return parts.join(", ");
}

QString totalsText(const net::PacketLog& log) {
    const net::PacketTotals& totals = log.totals();
    QStringList parts;
    const auto add = [&parts](std::int64_t count, std::string_view noun, std::string_view after = {}) {
        if (count != 0) {
            parts << qformat("{}{}", counted(count, noun), after);
        }
    };
    add(totals.holes, "hole");
    add(totals.neverSeen, "packet", " never seen");
    add(totals.requests, "resend request");
    add(totals.resent, "resend");
    add(totals.refusals, "refusal");
    add(totals.late, "late packet");
    add(totals.duplicates, "duplicate");
    add(totals.misnumbered, "misnumbered packet");
    add(totals.badChecksums, "bad checksum");
    add(totals.malformed, "malformed packet");
    if (parts.isEmpty()) {
        parts << "no holes, resends, duplicates or damage seen";
    }
    add(totals.unchecked, "checksum", " not checked, for want of the handshake");
    const auto in = totals.packets[static_cast<std::size_t>(net::Direction::ToClient)];
    parts.prepend(qformat("{}, {} in and {} out", counted(totals.all(), "packet"), withThousands(in),
                          withThousands(totals.all() - in)));
    if (const std::int64_t dropped = totals.all() - std::ssize(log.packets()); dropped != 0) {
        parts << qformat("the earliest {} are not listed", withThousands(dropped));
    }
    return parts.join(" · ");
}

} // namespace ps::panels
