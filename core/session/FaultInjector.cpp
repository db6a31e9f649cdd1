#include "core/session/FaultInjector.h"

#include "core/base/Format.h"
#include "core/net/messages/Movement.h"

#include <algorithm>

namespace ps::session {

void FaultInjector::admit(streaming::Build build, std::int64_t tick) {
    if (std::exchange(m_faults.failNextBuild, false)) {
        build.snapshot = nullptr;
        build.failure = "it was made to fail on purpose";
    }
    if (m_faults.duplicateBuilds) {
        m_builds.push_back({build, tick});
    }
    m_builds.push_back({std::move(build), tick});
}

void FaultInjector::admit(const net::Message& message, ObjectId player) {
    m_teleportAnnounced = m_faults.withholdDestination && (m_teleportAnnounced || message.is<net::PlayerTeleport>());
    const auto* const update = message.as<net::UpdatePosition>();
    if (m_teleportAnnounced && update != nullptr && update->object == player) {
        m_withheld.push_back(message);
    } else {
        m_passed.emplace_back(client::event::Message{message});
    }
}

std::vector<client::Happening> FaultInjector::release(std::int64_t tick, bool buildsComing) {
    std::vector<client::Happening> released = std::exchange(m_passed, {});
    if (!m_faults.withholdDestination) {
        m_teleportAnnounced = false;
        for (const net::Message& message : std::exchange(m_withheld, {})) {
            released.emplace_back(client::event::Message{message});
        }
    }
    if (m_builds.empty() || (m_faults.reorderBuilds && buildsComing)) {
        return released;
    }
    const auto stillHeld = std::ranges::find_if(
        m_builds, [&](const HeldBuild& held) { return tick < held.since + m_faults.buildDelayTicks; });
    if (m_faults.reorderBuilds) {
        std::reverse(m_builds.begin(), stillHeld);
    }
    std::for_each(m_builds.begin(), stillHeld,
                  [&](HeldBuild& held) { released.emplace_back(client::event::BuildFinished{std::move(held.build)}); });
    m_builds.erase(m_builds.begin(), stillHeld);
    return released;
}

std::string toString(const Faults& faults) {
    const std::array parts{
        std::pair(faults.landblockFromXyz, std::string("landblock from coordinates")),
        std::pair(faults.sharedBuildList, std::string("build list shared")),
        std::pair(faults.buildDelayTicks > 0, "builds delayed by " + counted(faults.buildDelayTicks, "tick")),
        std::pair(faults.reorderBuilds, std::string("builds reordered")),
        std::pair(faults.duplicateBuilds, std::string("builds duplicated")),
        std::pair(faults.failNextBuild, std::string("the next build fails")),
        std::pair(faults.withholdDestination, std::string("destinations withheld")),
        std::pair(faults.link.loss > 0, fmt::format("{:.0f}% of packets lost", faults.link.loss * 100)),
        std::pair(faults.link.duplication > 0,
                  fmt::format("{:.0f}% of packets duplicated", faults.link.duplication * 100)),
        std::pair(faults.link.delayed > 0, fmt::format("{:.0f}% of packets delayed", faults.link.delayed * 100)),
    };
    std::string text;
    for (const auto& [active, words] : parts) {
        if (active) {
            text += (text.empty() ? "" : ", ") + words;
        }
    }
    return text.empty() ? "none" : text;
}

} // namespace ps::session
