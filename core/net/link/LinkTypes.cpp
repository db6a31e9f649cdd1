#include "core/net/link/LinkTypes.h"

#include "core/base/Format.h"

namespace ps::net {
namespace {

double shareOf(std::uint64_t part, std::uint64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

std::string toString(const Endpoint& endpoint) {
    const std::uint32_t address = endpoint.address;
    return fmt::format("{}.{}.{}.{}:{}", address >> 24, address >> 16 & 0xFF, address >> 8 & 0xFF, address & 0xFF,
                       endpoint.port);
}

double LinkFigures::lossIn() const {
    return shareOf(packetsMissed, packetsReceived + packetsMissed);
}

double LinkFigures::lossOut() const {
    return shareOf(packetsResent, packetsSent);
}

std::string describeSilence(const LinkFigures& figures) {
    using std::chrono::seconds;
    if (!figures.timeLeft) {
        return {};
    }
    return fmt::format("Server silent for {} s · giving up in {} s",
                       std::chrono::floor<seconds>(figures.silence).count(),
                       std::chrono::ceil<seconds>(*figures.timeLeft).count());
}

} // namespace ps::net
