#pragma once

#include "core/net/Message.h"

#include <chrono>

namespace ps::net {

/// Time since some start. State machines are given it, and never read a clock.
using Time = std::chrono::microseconds;

constexpr std::uint16_t defaultPort = 9000;

struct Credentials {
    std::string account;
    std::string password;
};

/// An IPv4 address and a UDP port.
struct Endpoint {
    std::uint32_t address = 0; ///< 127.0.0.1 is 0x7F000001.
    std::uint16_t port = 0;

    bool isLoopback() const { return address >> 24 == 127; }
    auto operator<=>(const Endpoint&) const = default;
};

/// "127.0.0.1:9000".
std::string toString(const Endpoint& endpoint);

/// One UDP datagram as it passed. In those that a ServerLink reports, the password is already blanked.
struct Datagram {
    Time time{}; ///< Since 1970.
    Endpoint from;
    Endpoint to;
    Bytes bytes;
};

struct LinkFigures {
    std::uint64_t packetsSent = 0;
    std::uint64_t packetsReceived = 0;
    std::uint64_t bytesSent = 0;
    std::uint64_t bytesReceived = 0;
    std::uint64_t packetsResent = 0;    ///< Ours that the other side lacked.
    std::uint64_t packetsMissed = 0;    ///< Theirs that we had to ask for.
    std::uint64_t packetsAbandoned = 0; ///< Theirs that they refused to send again.
    std::uint64_t duplicates = 0;
    std::uint64_t damaged = 0; ///< Malformed, or with a wrong checksum.
    std::optional<Time> roundTrip;
    std::optional<double> serverTime; ///< The game's clock in seconds, as last told.
    Time silence{};                   ///< Since the other side was last heard.
    std::optional<Time> timeLeft;     ///< Until the connection is given up. Only once the silence is unusually long.

    /// From 0 to 1.
    double lossIn() const;
    double lossOut() const;
};

/// "Server silent for 12 s · giving up in 128 s", or nothing while there is no countdown.
std::string describeSilence(const LinkFigures& figures);

/// Why a connection ended.
struct Closure {
    enum class Cause {
        Requested,    ///< By this side.
        Unreachable,  ///< No such host, or no answer to the login.
        Refused,      ///< The login was turned down, or the account was booted.
        Disconnected, ///< By the other side.
        TimedOut,
        Broken, ///< The other side broke the protocol's limits.
    };

    Cause cause = Cause::Requested;
    std::string reason; ///< Whole sentences for the user.
};

/// A bad network, on purpose. Shares are from 0 to 1, and apply to each direction.
struct LinkFaults {
    double loss = 0;
    double duplication = 0;
    double delayed = 0;                          ///< The share that is held back, and so reordered.
    Time delay = std::chrono::milliseconds(200); ///< The longest hold.
    std::uint32_t seed = 1;

    bool operator==(const LinkFaults&) const = default;
};

} // namespace ps::net
