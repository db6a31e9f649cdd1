#include "core/base/Archive.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/net/capture/Summaries.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Login.h"
#include "tests/fuzz/Target.h"
#include "tests/support/CaptureFiles.h"
#include "tests/support/SimulatedLink.h"

#include <utility>

namespace ps::fuzz {
namespace {

using namespace std::chrono_literals;
using test::SimulatedLink;

/// A handshake, a teleport and a message of several fragments, over a line that loses some of it.
std::vector<net::Datagram> sampleTraffic(double loss) {
    SimulatedLink link({.loss = loss});
    require(link.connect(), "the sample link connects");
    const ObjectId player(0x50000001);
    const Position there{CellId(0x8C0401AD)};
    for (const net::Message& message :
         {net::Message::from(net::PlayerCreate{player}),
          net::Message::from(net::CreateObject{.object = player, .physics = {.position = there}}),
          net::Message::from(net::PlayerTeleport{1}),
          net::Message::from(net::UpdatePosition{.object = player, .position = there, .sequences = {.teleport = 1}}),
          net::Message::from(net::SystemChat{std::string(600, 'a')})}) {
        link.server->send(message);
        link.client.send(net::Message::from(net::LoginComplete{}));
        link.run(500ms);
    }
    link.client.disconnect(link.now);
    link.run(50ms);
    return link.log;
}

/// The bits of the byte before each datagram. Those above them are the eighths of a second that pass first.
enum DatagramBit : unsigned { ToServer = 1, SecondPort = 2, MendChecksum = 4, FirstTimeBit = 8 };

std::vector<Bytes> packetSeeds() {
    std::vector<Bytes> seeds;
    for (const double loss : {0.0, 0.2}) {
        std::vector<Bytes> pieces;
        for (const net::Datagram& datagram : sampleTraffic(loss)) {
            const bool toServer = datagram.from == SimulatedLink::clientEnd;
            const bool second = (toServer ? datagram.to : datagram.from) != SimulatedLink::serverEnd;
            pieces.push_back(tagged(
                (toServer ? ToServer : 0U) | (second ? SecondPort : 0U) | MendChecksum | FirstTimeBit, datagram.bytes));
        }
        seeds.push_back(joinPieces(pieces));
    }
    return seeds;
}

/// With the checksum that a peer who knows the keys would give it.
Bytes withRightChecksum(ByteView datagram, net::KeyStream& keys) {
    Field description;
    if (const auto received = net::decodePacket(datagram, &description)) {
        try {
            return net::encodePacket(received->packet, received->packet.keyed ? keys.next() : 0);
        } catch (const Error&) {
            return {};
        }
    }
    return {datagram.begin(), datagram.end()};
}

bool runPackets(ByteView input) {
    const net::ConnectRequest& handshake = SimulatedLink::handshake;
    net::Time now{};
    net::ClientTransport client("larkmere:7100", {"quillon", "made-up-word"}, 1, now);
    net::ServerTransport server({.account = "quillon"}, handshake, now);
    net::KeyStream clientKeys(handshake.clientSeed);
    net::KeyStream serverKeys(handshake.serverSeed);
    bool delivered = false;
    for (const ByteView piece : splitPieces(input)) {
        const unsigned bits = piece.front();
        const bool toServer = (bits & ToServer) != 0;
        const net::Port port = (bits & SecondPort) != 0 ? net::Port::Second : net::Port::First;
        const Bytes datagram = (bits & MendChecksum) != 0
                                   ? withRightChecksum(piece.subspan(1), toServer ? clientKeys : serverKeys)
                                   : Bytes(piece.begin() + 1, piece.end());
        now += bits / FirstTimeBit * 125ms;
        if (!toServer) {
            client.receive(port, datagram, now);
        } else if (const auto received = net::decodePacket(datagram)) {
            server.receive(port, *received, now);
        }
        client.send(net::Message::from(net::LoginComplete{}));
        server.send(net::Message::from(net::PlayerTeleport{}));
        client.advance(now);
        server.advance(now);
        client.figures().lossIn();
        for (const net::TransportOutput& output : {client.takeOutput(), server.takeOutput()}) {
            delivered = delivered || !output.messages.empty();
            for (const net::OutgoingDatagram& sent : output.datagrams) {
                require(net::decodePacket(sent.bytes).has_value(), "what we send is well formed");
            }
        }
    }
    return delivered;
}

/// Two sections, with every kind of packet block, a VLAN and a datagram that IP has split.
Bytes mixedPcapng(const std::vector<test::LoggedFrame>& frames) {
    Bytes tagged(12);
    tagged.insert(tagged.end(), {0x81, 0, 0, 5, 8, 0});
    test::PcapngBuilder file;
    for (const std::endian order : {std::endian::little, std::endian::big}) {
        file.addSection(order, {{1, tagged, 9}, {.resolution = 0x80 | 20}});
        file.addSimplePacket(frames.front());
        for (const test::LoggedFrame& frame : frames) {
            const std::vector<test::LoggedFrame> pieces = test::ipFragmentsOf(frame, 16);
            file.addPacket(0, pieces[0]);
            file.addPacket(1, pieces[1]);
        }
    }
    return file.bytes();
}

/// The same traffic with message ids of the retail pattern.
std::vector<net::Datagram> withRetailIds(std::vector<net::Datagram> traffic) {
    for (net::Datagram& datagram : traffic) {
        net::Packet packet = net::decodePacket(datagram.bytes)->packet;
        for (net::Fragment& fragment : packet.fragments) {
            fragment.id = 0x83180000 + std::exchange(fragment.sequence, 7);
        }
        datagram.bytes = net::encodePacket(std::move(packet));
    }
    return traffic;
}

std::vector<Bytes> captureSeeds() {
    const auto saved = [](std::span<const net::Datagram> datagrams) {
        net::writeCapture(scratchPath("seed.pcap"), datagrams);
        return readFile(scratchPath("seed.pcap"));
    };
    const std::vector<net::Datagram> traffic = sampleTraffic(0);
    // Without the handshake, checksums cannot be checked, and so do not stand in the fuzzer's way.
    const std::vector<net::Datagram> late(traffic.begin() + 3, traffic.end());
    const Bytes pcap = saved(late);
    return {saved(traffic),
            pcap,
            saved(withRetailIds(late)),
            test::pcapOf(test::framesOf(pcap), std::endian::big, true),
            test::pcapngOf(test::framesOf(saved(traffic))),
            mixedPcapng(test::framesOf(pcap)),
            test::gzipOf(pcap),
            test::zipOf({{"a.pcap", pcap}}),
            test::zipOf({{"notes", Bytes(9)}, {"a", pcap, 0}}, true)};
}

bool runCapture(ByteView input) {
    net::Capture capture;
    try {
        capture = net::readCapture(scratchFile("capture.pcap", input));
    } catch (const Error&) {
        return false;
    }
    for (const net::CapturedMessage& message : capture.messages) {
        require(capture.connections.at(message.connection).session == message.session &&
                    message.session < capture.sessions.size(),
                "each message has a connection and a session");
    }
    require(capture.holes.empty() || !capture.warnings.empty(), "nothing is lost without a warning");
    net::teleportsIn(capture);
    net::objectsIn(capture);
    return !capture.messages.empty();
}

} // namespace

Target packetTarget() {
    return {"packet", packetSeeds, runPackets};
}

Target captureTarget() {
    return {"capture", captureSeeds, runCapture};
}

} // namespace ps::fuzz
