#include "core/net/capture/PacketLog.h"

#include "core/net/Passwords.h"

#include <algorithm>

namespace ps::net {
namespace {

std::size_t memoryOf(const LoggedPacket& logged) {
    return sizeof logged + logged.bytes.size() + logged.pieces.size() * sizeof(CarriedPiece);
}

Direction oppositeOf(Direction direction) {
    return direction == Direction::ToClient ? Direction::ToServer : Direction::ToClient;
}

} // namespace

bool LoggedPacket::showsTrouble() const {
    return damaged() || asksOrRefuses || numbering.kind != Numbering::Kind::InOrder || numbering.gap.count != 0;
}

std::uint32_t fingerprintOf(ByteView message) {
    constexpr std::size_t longest = 256; // within anyone's first fragment
    const bool isAction = Opcode::of(message).outer == Opcode::gameAction;
    std::uint32_t hash = 2166136261; // FNV-1a
    for (std::size_t at = 0; at < std::min(message.size(), longest); ++at) {
        hash = (hash ^ (isAction && at / 4 == 1 ? 0U : message[at])) * 16777619;
    }
    return hash;
}

void PacketLog::add(const FileDatagram& datagram, const Route& route) {
    LoggedPacket& logged =
        m_packets.emplace_back(LoggedPacket{.frame = datagram.frame,
                                            .time = datagram.time,
                                            .from = datagram.from,
                                            .to = datagram.to,
                                            .direction = route.direction,
                                            .soundness = LoggedPacket::Soundness::Malformed,
                                            .bytes = Bytes(datagram.bytes.begin(), datagram.bytes.end())});
    std::optional<ReceivedPacket> received = decodePacket(logged.bytes);
    if (received && (received->packet.keyed || received->key() == 0)) { // blanking would mend a plain checksum
        logged.bytes = withoutPassword(std::move(logged.bytes));
    }
    if (!std::ranges::equal(logged.bytes, datagram.bytes)) {
        received = decodePacket(logged.bytes);
    }
    logged.size = static_cast<std::uint32_t>(logged.bytes.size());
    if (received) {
        judge(logged, *received, route);
    }
    if (logged.damaged()) {
        logged.bytes.resize(std::min(logged.bytes.size(), packetHeaderSize));
        logged.bytes.shrink_to_fit();
    }
    count(logged);
    m_bytes += memoryOf(logged);
    while (m_bytes > m_limit) {
        dropEarliest();
    }
}

void PacketLog::judge(LoggedPacket& logged, const ReceivedPacket& received, const Route& route) {
    using enum LoggedPacket::Soundness;
    const Packet& packet = received.packet;
    logged.sequence = packet.sequence;
    logged.flags = received.flags;
    logged.soundness = BadChecksum;
    if (!packet.keyed && received.key() != 0) {
        return; // before it can begin a connection
    }
    const std::uint32_t index = linkOf(route, packet);
    Link& link = m_links[index];
    if (!link.connection.stream(route.direction).verify(received)) {
        return;
    }
    logged.soundness = packet.keyed && !link.connection.hasHandshake() ? Unchecked : Sound;
    logged.connection = index + 1;
    if (packet.connectRequest) {
        m_byCookie[{route.server.address, packet.connectRequest->cookie}] = index;
    }
    noteHeaders(link, logged, packet);
    Side& side = link.side(route.direction);
    logged.numbering = side.numbers.note(received, logged.frame);
    for (const Fragment& fragment : packet.fragments) {
        notePiece(side, logged, fragment);
    }
}

std::uint32_t PacketLog::linkOf(const Route& route, const Packet& packet) {
    const auto [current, isNew] = m_current.try_emplace({route.client, route.server});
    if (!isNew && !m_links[current->second].connection.isReplacedBy(packet)) {
        return current->second;
    }
    // The cookie may come from another socket than the login.
    const auto greeted =
        packet.connectResponse ? m_byCookie.find({route.server.address, *packet.connectResponse}) : m_byCookie.end();
    if (greeted != m_byCookie.end()) {
        return current->second = greeted->second;
    }
    m_links.emplace_back();
    return current->second = static_cast<std::uint32_t>(m_links.size() - 1);
}

void PacketLog::noteHeaders(Link& link, LoggedPacket& logged, const Packet& packet) {
    link.connection.noteHeaders(packet, logged.direction, {logged.frame, logged.time});
    PacketNumbers& own = link.side(logged.direction).numbers;
    PacketNumbers& others = link.side(oppositeOf(logged.direction)).numbers;
    if (packet.connectRequest) {
        own.beginAtHandshake();
        others.beginAtHandshake();
    }
    if (packet.ack) {
        others.noteAck(*packet.ack);
    }
    if (packet.resendRequest) {
        ++m_totals.requests;
        std::ranges::for_each(*packet.resendRequest, [&](std::uint32_t number) { others.noteRequest(number); });
    }
    if (packet.resendRefusal) {
        ++m_totals.refusals;
        std::ranges::for_each(*packet.resendRefusal, [&](std::uint32_t number) { own.noteRefusal(number); });
    }
    logged.asksOrRefuses = packet.resendRequest || packet.resendRefusal;
}

void PacketLog::notePiece(Side& side, LoggedPacket& logged, const Fragment& fragment) {
    CarriedPiece& piece = logged.pieces.emplace_back(
        CarriedPiece{.sequence = fragment.sequence, .index = fragment.index, .count = fragment.count});
    if (fragment.index == 0) {
        piece.opcode = Opcode::of(fragment.data);
        piece.fingerprint = fingerprintOf(fragment.data);
    }
    if (logged.numbering.earlierFrame != 0 && logged.numbering.kind != Numbering::Kind::Reused) {
        const LoggedPacket* const original = find(logged.numbering.earlierFrame);
        if (original != nullptr && original->pieces.size() >= logged.pieces.size()) {
            piece = original->pieces[logged.pieces.size() - 1];
        }
        return;
    }
    if (fragment.count == 1) {
        piece.completedIn = logged.frame;
        return;
    }
    Unfinished& message = side.unfinished[fragment.sequence];
    if (message.count != fragment.count || message.frames.contains(fragment.index)) {
        message = {.count = fragment.count};
    }
    message.frames[fragment.index] = logged.frame;
    if (piece.opcode) {
        message.opcode = piece.opcode;
        message.fingerprint = piece.fingerprint;
    }
    piece.opcode = message.opcode;
    constexpr std::size_t mostUnfinished = 1024;
    if (message.frames.size() == message.count) {
        complete(fragment.sequence, message, logged.frame);
        side.unfinished.erase(fragment.sequence);
    } else if (side.unfinished.size() > mostUnfinished) {
        side.unfinished.erase(side.unfinished.begin());
    }
}

void PacketLog::complete(std::uint32_t sequence, const Unfinished& message, std::uint32_t frame) {
    for (const auto& [index, carrier] : message.frames) {
        const auto logged = std::ranges::lower_bound(m_packets, carrier, {}, &LoggedPacket::frame);
        if (logged == m_packets.end() || logged->frame != carrier) {
            continue;
        }
        for (CarriedPiece& piece : logged->pieces) {
            if (piece.sequence == sequence && piece.index == index && piece.count == message.count) {
                piece = {message.opcode, sequence, index, message.count, message.fingerprint, frame};
            }
        }
    }
}

void PacketLog::count(const LoggedPacket& logged) {
    ++m_totals.packets[static_cast<std::size_t>(logged.direction)];
    const Numbering& numbering = logged.numbering;
    m_totals.holes += numbering.gap.count != 0 ? 1 : 0;
    m_totals.neverSeen += std::int64_t{numbering.gap.count} - (numbering.fillsGap ? 1 : 0);
    switch (numbering.kind) {
    case Numbering::Kind::InOrder: break;
    case Numbering::Kind::Resent: ++m_totals.resent; break;
    case Numbering::Kind::Late: ++m_totals.late; break;
    case Numbering::Kind::Duplicate: ++m_totals.duplicates; break;
    case Numbering::Kind::Reused:
    case Numbering::Kind::Leap: ++m_totals.misnumbered; break;
    }
    switch (logged.soundness) {
    case LoggedPacket::Soundness::Sound: break;
    case LoggedPacket::Soundness::Unchecked: ++m_totals.unchecked; break;
    case LoggedPacket::Soundness::BadChecksum: ++m_totals.badChecksums; break;
    case LoggedPacket::Soundness::Malformed: ++m_totals.malformed; break;
    }
}

void PacketLog::dropEarliest() {
    const LoggedPacket& logged = m_packets.front();
    if (logged.connection != 0 && logged.numbering.kind == Numbering::Kind::InOrder) {
        m_links[logged.connection - 1].side(logged.direction).numbers.forgetBefore(logged.sequence);
    }
    m_bytes -= memoryOf(logged);
    m_packets.pop_front();
}

const LoggedPacket* PacketLog::find(std::uint32_t frame) const {
    const auto found = std::ranges::lower_bound(m_packets, frame, {}, &LoggedPacket::frame);
    return found != m_packets.end() && found->frame == frame ? &*found : nullptr;
}

GapFate PacketLog::fateOfGap(const LoggedPacket& packet) const {
    const Link& link = m_links.at(packet.connection - 1);
    return link.sides[static_cast<std::size_t>(packet.direction)].numbers.fateOf(packet.numbering.gap);
}

std::uint32_t PacketLog::frameOfMessage(Direction direction, std::uint32_t fingerprint, Time around) const {
    constexpr Time reach = std::chrono::seconds(10);
    std::uint32_t best = 0;
    Time distance = reach;
    auto next = std::ranges::lower_bound(m_packets, around - reach, {}, &LoggedPacket::time);
    for (; next != m_packets.end() && next->time < around + distance; ++next) {
        const auto completes = [&](const CarriedPiece& piece) {
            return piece.fingerprint == fingerprint && piece.completedIn == next->frame;
        };
        if (next->direction == direction && std::ranges::any_of(next->pieces, completes)) {
            best = next->frame;
            distance = std::chrono::abs(next->time - around);
        }
    }
    return best;
}

PacketLog readPacketLog(ByteView file, std::optional<Time> origin, const std::function<bool()>& cancelled) {
    Roles roles;
    readDatagrams(file, [&](const FileDatagram& datagram) {
        if (!cancelled()) {
            roles.observe(datagram);
        }
    });
    roles.settle();
    PacketLog log(std::size_t{256} << 20);
    readDatagrams(file, [&](FileDatagram datagram) {
        if (const std::optional<Route> route = cancelled() ? std::nullopt : roles.routeOf(datagram)) {
            origin = origin.value_or(datagram.time);
            datagram.time -= *origin;
            log.add(datagram, *route);
        }
    });
    return log;
}

} // namespace ps::net
