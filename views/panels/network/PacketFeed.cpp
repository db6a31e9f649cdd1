#include "views/panels/network/PacketFeed.h"

#include "core/base/QtText.h"
#include "core/net/capture/PacketLog.h"
#include "core/session/Session.h"

namespace ps::panels {
namespace {

constexpr std::size_t livePacketBytes = std::size_t{32} << 20;

net::Route routeBy(const net::Endpoint& server, const net::Datagram& datagram) {
    const bool toServer = datagram.to.address == server.address &&
                          (datagram.to.port == server.port || datagram.to.port == server.port + 1);
    return toServer ? net::Route{net::Direction::ToServer, datagram.from, server}
                    : net::Route{net::Direction::ToClient, datagram.to, server};
}

} // namespace

void PacketFeed::setSession(const session::Session* session) {
    m_job.abandon();
    m_session = session;
    const session::Source* source = session ? &session->source() : nullptr;
    const auto* file = dynamic_cast<const session::PacketFile*>(source);
    m_wire = dynamic_cast<const session::WireTap*>(source);
    m_file = file ? file->packetReader() : nullptr;
    m_nextFrame = 1;
    m_log = m_wire ? std::make_shared<net::PacketLog>(livePacketBytes) : nullptr;
    if (m_wire) {
        m_note = source->takesCommands() ? "" : "These pass between the client and the proxy.";
    } else if (source && source->hasEnd()) {
        m_note = "This file holds messages, and not the packets that carried them.";
    } else {
        m_note = "This session has no packets: its messages never cross a wire.";
    }
}

bool PacketFeed::catchUp() {
    if (!m_wire) {
        return true;
    }
    if (m_nextFrame < m_wire->firstFrame()) { // what went unread would pass for a hole
        m_nextFrame = m_wire->firstFrame();
        m_log = std::make_shared<net::PacketLog>(livePacketBytes);
        m_note = qformat("Counted from frame {}; earlier ones are not kept.", withThousands(m_nextFrame));
    }
    constexpr std::uint32_t stride = 10'000;
    const net::Time began =
        std::chrono::duration_cast<net::Time>(std::chrono::system_clock::now().time_since_epoch()) - m_session->now();
    for (const std::uint32_t last = std::min(m_wire->lastFrame(), m_nextFrame + stride); m_nextFrame <= last;) {
        const net::Datagram& datagram = m_wire->datagramAt(m_nextFrame);
        m_log->add({m_nextFrame++, datagram.time - began, datagram.from, datagram.to, datagram.bytes},
                   routeBy(m_wire->serverEnd(), datagram));
    }
    return m_nextFrame > m_wire->lastFrame();
}

void PacketFeed::readFile() {
    if (!m_file) {
        return;
    }
    m_note = "Reading the packets…";
    m_job.start(
        [file = std::exchange(m_file, nullptr)](const JobContext& job) {
            return std::make_shared<net::PacketLog>(file([&job] { return job.cancelled(); }));
        },
        [this](std::shared_ptr<net::PacketLog> packets) {
            m_log = std::move(packets);
            m_note.clear();
            m_read();
        },
        [this](const QString& why) {
            m_note = qformat("The packets cannot be shown: {}.", why);
            m_read();
        });
}

} // namespace ps::panels
