#pragma once

#include "core/net/link/LinkTypes.h"

#include <array>

namespace ps::net {

constexpr std::size_t packetHeaderSize = 20;
constexpr std::size_t fragmentHeaderSize = 16;
constexpr std::size_t maxFragmentData = 448;
constexpr std::size_t maxPacketPayload = fragmentHeaderSize + maxFragmentData;

/// A piece of a message, or all of a short one.
struct Fragment {
    std::uint32_t sequence = 0; ///< The message's.
    std::uint32_t id = 0x80000000;
    std::uint16_t count = 1;
    std::uint16_t index = 0;
    Queue queue = Queue::None;
    Bytes data;
};

struct LoginRequest {
    static constexpr std::string_view retailVersion = "1802";
    static constexpr std::uint32_t byJoinedPassword = 1; ///< On the wire one string holds `account:password`.
    static constexpr std::uint32_t byPassword = 2;

    std::string version{retailVersion};
    std::uint32_t authType = byPassword;
    std::uint32_t authFlags = 0;
    std::uint32_t timestamp = 0;
    std::string account;
    std::string loginAs;
    std::string password; ///< Or a ticket, for other types of authentication.

    bool operator==(const LoginRequest&) const = default;
};

struct ConnectRequest {
    double serverTime = 0;
    std::uint64_t cookie = 0;
    std::uint32_t clientId = 0;
    std::uint32_t serverSeed = 0;
    std::uint32_t clientSeed = 0;
};

struct EchoResponse {
    float clientTime = 0;
    float serverLead = 0; ///< The server's clock less the client's.
};

struct FlowReport {
    std::uint32_t bytes = 0;
    std::uint16_t interval = 0;
};

/// Headers of the retail servers, which were many to a world. GDLE also uses `error`.
struct RetailHeaders {
    std::optional<std::uint64_t> serverSwitch;
    std::optional<std::array<std::uint8_t, 16>> logonServer;
    std::optional<std::array<std::uint8_t, 32>> referral;
    std::optional<std::uint64_t> worldLogin;
    std::optional<std::uint64_t> error;
    std::optional<std::uint64_t> errorDisconnect;
    std::optional<std::uint64_t> command;
};

/// One datagram. The header's flags follow from what is present.
struct Packet {
    std::uint32_t sequence = 0;
    std::uint16_t senderId = 0;
    std::uint16_t time = 0;
    std::uint16_t iteration = 1;
    bool resent = false;
    bool keyed = false; ///< Its checksum is mixed with a key. Nothing is ever encrypted.
    bool disconnect = false;

    std::optional<std::vector<std::uint32_t>> resendRequest;
    std::optional<std::vector<std::uint32_t>> resendRefusal;
    std::optional<std::uint32_t> ack;
    std::optional<LoginRequest> login;
    std::optional<ConnectRequest> connectRequest;
    std::optional<std::uint64_t> connectResponse; ///< The cookie.
    std::optional<double> timeSync;
    std::optional<float> echoRequest;
    std::optional<EchoResponse> echoResponse;
    std::optional<FlowReport> flow;
    RetailHeaders retail;
    std::vector<Fragment> fragments;
};

struct ReceivedPacket {
    Packet packet;
    std::uint32_t flags = 0;
    std::uint32_t checksum = 0;
    std::uint32_t headerHash = 0;
    std::uint32_t payloadHash = 0;

    /// The key that makes the checksum right. It must be 0 unless the packet is keyed.
    std::uint32_t key() const { return (checksum - headerHash) ^ payloadHash; }

    /// False if it only repeats the number of the packet before it, as a bare acknowledgement does.
    bool hasOwnNumber() const;
};

/// `key` counts only if the packet is keyed. Throws Error for a text that is too long.
Bytes encodePacket(Packet packet, std::uint32_t key = 0);

/// Nothing if the datagram is not a well-formed packet. The checksum is left for the caller to judge.
std::optional<ReceivedPacket> decodePacket(ByteView datagram, Field* description = nullptr);

} // namespace ps::net
