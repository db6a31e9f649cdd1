#include "core/net/link/TrafficLog.h"

#include "core/base/Format.h"

namespace ps::net {

std::optional<std::string> TrafficLog::keep(const std::vector<Datagram>& passed) {
    const auto full = [this] { return m_bytes >= m_limitInMiB << 20; };
    if (full()) {
        return std::nullopt;
    }
    for (const Datagram& datagram : passed) {
        m_bytes += sizeof datagram + datagram.bytes.size();
        m_datagrams.push_back(datagram);
    }
    if (!full()) {
        return std::nullopt;
    }
    return fmt::format("The traffic has reached {} MiB. A saved capture will end here.", m_limitInMiB);
}

} // namespace ps::net
