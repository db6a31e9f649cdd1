#include "core/net/transport/Packet.h"

#include "core/base/Error.h"
#include "core/net/layouts/Parts.h"
#include "core/net/transport/Checksums.h"

#include <algorithm>

namespace ps::net {
namespace {

constexpr std::uint32_t resentFlag = 0x1;
constexpr std::uint32_t keyedFlag = 0x2;
constexpr std::uint32_t fragmentsFlag = 0x4;
constexpr std::uint32_t ackFlag = 0x4000;
constexpr std::uint32_t disconnectFlag = 0x8000;
constexpr std::uint32_t definedFlags = 0x0F7FFF07;

constexpr std::size_t flagsOffset = 4;
constexpr std::size_t checksumOffset = 8;
constexpr std::size_t sizeOffset = 16;

/// Stands in the checksum's place while the header is hashed.
constexpr std::uint32_t checksumFiller = 0xBADD70DD;

template <class T>
T valueAt(ByteView bytes, std::size_t offset) {
    T value{};
    std::memcpy(&value, &bytes[offset], sizeof value);
    return value;
}

template <class T>
void storeAt(Bytes& bytes, std::size_t offset, T value) {
    std::memcpy(&bytes[offset], &value, sizeof value);
}

/// A count of all that follows, a length of one byte (two in a long ticket), and UTF-8 with no padding.
void transferPassword(Archive& io, std::string& password) {
    constexpr std::size_t longest = 255;
    if (!io.reading() && password.size() > longest) {
        throw Error("The password is too long: the game allows {} bytes.", longest);
    }
    const std::size_t size = io.count<std::uint32_t>(password.empty() ? 0 : password.size() + 1);
    if (size == 0) {
        return;
    }
    const std::size_t prefix = size - 1 > longest ? 2 : 1;
    io.count<std::uint8_t>(password.size());
    io.skip(prefix - 1);
    if (io.reading()) {
        // One byte too many is enough to fail on.
        password.resize(std::min(size - prefix, io.rest().size() + 1));
    }
    io.raw(password.data(), password.size());
}

void loginStrings(Archive& io, std::string& account, std::string& loginAs, std::string& password) {
    io.text("account", account);
    io.text("login_as", loginAs);
    if (!io.reading() || !io.rest().empty()) {
        io.custom("password", [&] { transferPassword(io, password); }, [&] { return password; });
    }
}

void loginDetails(Archive& io, LoginRequest& login) {
    io.field("auth_type", login.authType);
    io.field("auth_flags", login.authFlags);
    io.field("timestamp", login.timestamp);
    if (login.authType != LoginRequest::byJoinedPassword) {
        loginStrings(io, login.account, login.loginAs, login.password);
        return;
    }
    // Parted here, so that nothing which shows an account's name can show its password.
    std::string joined = login.password.empty() ? login.account : login.account + ':' + login.password;
    std::string unused;
    loginStrings(io, joined, login.loginAs, unused);
    if (io.reading()) {
        const std::size_t colon = joined.find(':');
        login.account = joined.substr(0, colon);
        login.password = colon == std::string::npos ? "" : joined.substr(colon + 1);
    }
}

void optionalHeaders(Flagged& flagged, Packet& packet) {
    flagged.hex(0x100, "server_switch", packet.retail.serverSwitch);
    flagged.field(0x200, "logon_server", packet.retail.logonServer);
    flagged.field(0x800, "referral", packet.retail.referral);
    flagged.field(0x1000, "request_retransmit", packet.resendRequest);
    flagged.field(0x2000, "reject_retransmit", packet.resendRefusal);
    flagged.field(ackFlag, "ack", packet.ack);
    flagged.field(0x10000, "login", packet.login);
    flagged.hex(0x20000, "world_login", packet.retail.worldLogin);
    flagged.field(0x40000, "connect_request", packet.connectRequest);
    flagged.hex(0x80000, "cookie", packet.connectResponse);
    flagged.hex(0x100000, "error", packet.retail.error);
    flagged.hex(0x200000, "error_disconnect", packet.retail.errorDisconnect);
    flagged.hex(0x400000, "command", packet.retail.command);
    flagged.field(0x1000000, "time_sync", packet.timeSync);
    flagged.field(0x2000000, "echo_request", packet.echoRequest);
    if (EchoResponse* const echo = flagged.take(0x4000000, packet.echoResponse)) {
        const auto times = [&] {
            flagged.io().field({}, echo->clientTime);
            flagged.io().field({}, echo->serverLead);
        };
        flagged.io().group("echo_response", times, Field::Shape::Tuple);
    }
    flagged.field(0x8000000, "flow", packet.flow);
}

void transferFragment(Archive& io, Fragment& fragment) {
    io.field("sequence", fragment.sequence);
    io.hex("id", fragment.id);
    io.field("count", fragment.count);
    const std::size_t size = io.count<std::uint16_t>(fragmentHeaderSize + fragment.data.size());
    io.field("index", fragment.index);
    io.field("queue", fragment.queue);
    if (size < fragmentHeaderSize || fragment.index >= fragment.count) {
        io.fail("a fragment's header is impossible");
    }
    io.blob("data", fragment.data, size - fragmentHeaderSize);
}

/// When writing, the checksum and size are left to be filled in.
void transferPacket(Archive& io, Packet& packet) {
    std::uint32_t flags = Flagged::flagsFor(optionalHeaders, packet) | (packet.resent ? resentFlag : 0) |
                          (packet.keyed ? keyedFlag : 0) | (packet.fragments.empty() ? 0 : fragmentsFlag) |
                          (packet.disconnect ? disconnectFlag : 0);
    std::uint16_t size = 0;
    io.field("sequence", packet.sequence);
    io.hex("flags", flags);
    io.skip(4);
    io.field("id", packet.senderId);
    io.field("time", packet.time);
    io.field("size", size);
    io.field("iteration", packet.iteration);
    packet.resent = (flags & resentFlag) != 0;
    packet.keyed = (flags & keyedFlag) != 0;
    packet.disconnect = (flags & disconnectFlag) != 0;

    io.group("optional", [&] { Flagged::transfer(io, flags, optionalHeaders, packet); });
    const auto fragments = [&] {
        for (std::size_t i = 0; io.reading() ? !io.rest().empty() : i < packet.fragments.size(); ++i) {
            Fragment& fragment = io.reading() ? packet.fragments.emplace_back() : packet.fragments[i];
            io.group({}, [&] { transferFragment(io, fragment); });
        }
    };
    io.group("fragments", fragments, Field::Shape::List);
    if (packet.fragments.empty() == ((flags & fragmentsFlag) != 0)) {
        io.fail("the flags do not agree with the fragments");
    }
}

std::uint32_t headerHashOf(ByteView datagram) {
    return hash32(datagram.first(packetHeaderSize)) - valueAt<std::uint32_t>(datagram, checksumOffset) + checksumFiller;
}

/// The optional headers are hashed as one block, and each fragment's header and data apart.
std::uint32_t payloadHashOf(ByteView datagram, const Packet& packet) {
    ByteView payload = datagram.subspan(packetHeaderSize);
    std::uint32_t sum = 0;
    for (std::size_t left = packet.fragments.size(); left > 0; --left) {
        const ByteView whole = payload.last(fragmentHeaderSize + packet.fragments[left - 1].data.size());
        sum += hash32(whole.first(fragmentHeaderSize)) + hash32(whole.subspan(fragmentHeaderSize));
        payload = payload.first(payload.size() - whole.size());
    }
    return sum + hash32(payload);
}

} // namespace

void layout(Archive& io, LoginRequest& login) {
    io.text("version", login.version);
    Bytes details;
    if (!io.reading()) {
        Archive measuring = Archive::writingTo(details);
        loginDetails(measuring, login);
    }
    auto length = static_cast<std::uint32_t>(details.size());
    io.field("length", length);
    loginDetails(io, login);
    io.skip(io.rest().size()); // Some clients pad it.
}

void layout(Archive& io, ConnectRequest& request) {
    io.field("server_time", request.serverTime);
    io.hex("cookie", request.cookie);
    io.field("client_id", request.clientId);
    io.hex("server_seed", request.serverSeed);
    io.hex("client_seed", request.clientSeed);
    io.skip(4);
}

void layout(Archive& io, FlowReport& flow) {
    io.field("bytes", flow.bytes);
    io.field("interval", flow.interval);
}

bool ReceivedPacket::hasOwnNumber() const {
    return packet.sequence != 0 && (flags & ~resentFlag) != ackFlag && (packet.keyed || !packet.resendRequest);
}

Bytes encodePacket(Packet packet, std::uint32_t key) {
    Bytes datagram;
    Archive io = Archive::writingTo(datagram);
    transferPacket(io, packet);
    if (datagram.size() > std::numeric_limits<std::uint16_t>::max()) {
        io.fail("a packet is too long");
    }
    storeAt(datagram, sizeOffset, static_cast<std::uint16_t>(datagram.size() - packetHeaderSize));
    storeAt(datagram, checksumOffset,
            headerHashOf(datagram) + (payloadHashOf(datagram, packet) ^ (packet.keyed ? key : 0)));
    return datagram;
}

std::optional<ReceivedPacket> decodePacket(ByteView datagram, Field* description) {
    if (datagram.size() < packetHeaderSize ||
        valueAt<std::uint16_t>(datagram, sizeOffset) != datagram.size() - packetHeaderSize) {
        return std::nullopt;
    }
    ReceivedPacket received{.flags = valueAt<std::uint32_t>(datagram, flagsOffset),
                            .checksum = valueAt<std::uint32_t>(datagram, checksumOffset)};
    if (received.flags == 0 || (received.flags & ~definedFlags) != 0) {
        return std::nullopt;
    }
    try {
        Archive io(datagram, description);
        transferPacket(io, received.packet);
    } catch (const Error&) {
        return std::nullopt;
    }
    received.headerHash = headerHashOf(datagram);
    received.payloadHash = payloadHashOf(datagram, received.packet);
    return received;
}

} // namespace ps::net
