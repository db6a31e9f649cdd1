#pragma once

#include "core/net/link/LinkTypes.h"

namespace ps::net {

/// Datagrams from the first on, for a capture. When it is full the end is lost, and never the login.
class TrafficLog {
public:
    explicit TrafficLog(std::size_t limitInMiB = 512) : m_limitInMiB(limitInMiB) {}

    /// Gives a warning once, when it becomes full.
    std::optional<std::string> keep(const std::vector<Datagram>& passed);

    const std::vector<Datagram>& datagrams() const { return m_datagrams; }

private:
    std::size_t m_limitInMiB;
    std::size_t m_bytes = 0;
    std::vector<Datagram> m_datagrams;
};

} // namespace ps::net
