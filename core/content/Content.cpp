#include "core/content/Content.h"

#include "core/base/Format.h"

#include <algorithm>

namespace ps::content {
namespace {

constexpr std::uint32_t nameString = 1;
constexpr std::uint32_t motionTableDataId = 2;
constexpr std::uint32_t scaleFloat = 39;

template <class T>
T propertyOr(const std::map<std::uint32_t, T>& properties, std::uint32_t key, const T& fallback) {
    const auto found = properties.find(key);
    return found == properties.end() ? fallback : found->second;
}

} // namespace

std::string Weenie::name() const {
    const std::string given = propertyOr(strings, nameString, className);
    return given.empty() ? fmt::format("Weenie {}", id.value) : given;
}

DataId Weenie::setup() const {
    return propertyOr(dataIds, setupDataId, DataId());
}

DataId Weenie::motionTable() const {
    return propertyOr(dataIds, motionTableDataId, DataId());
}

float Weenie::scale() const {
    constexpr double largest = 1000;
    const double given = propertyOr(floats, scaleFloat, 1.0);
    return given > 0 && given <= largest ? static_cast<float>(given) : 1;
}

const Destination* Weenie::portalDestination() const {
    const auto found = std::ranges::find(destinations, Destination::Kind::Portal, &Destination::kind);
    return found == destinations.end() ? nullptr : &*found;
}

const Weenie* Content::weenie(WeenieId id) const {
    const auto found = weenies.find(id);
    return found == weenies.end() ? nullptr : &found->second;
}

const Instance* Content::instance(ObjectId guid) const {
    const auto found = m_landblockOf.find(guid);
    if (found == m_landblockOf.end()) {
        return nullptr;
    }
    return &*std::ranges::lower_bound(instancesIn(found->second), guid, {}, &Instance::guid);
}

std::span<const Instance> Content::instancesIn(LandblockId landblock) const {
    const auto found = instances.find(landblock);
    return found == instances.end() ? std::span<const Instance>() : found->second;
}

std::span<const Link> Content::linksFrom(ObjectId parent) const {
    return {std::ranges::lower_bound(links, parent, {}, &Link::parent),
            std::ranges::upper_bound(links, parent, {}, &Link::parent)};
}

std::span<const Link> Content::linksTo(ObjectId child) const {
    return {std::ranges::lower_bound(m_linksByChild, child, {}, &Link::child),
            std::ranges::upper_bound(m_linksByChild, child, {}, &Link::child)};
}

std::string Content::nameOf(WeenieId id) const {
    const Weenie* const found = weenie(id);
    return found != nullptr ? found->name() : Weenie{.id = id}.name();
}

void Content::index() {
    m_landblockOf.clear();
    for (auto& [landblock, standing] : instances) {
        std::ranges::sort(standing, {}, &Instance::guid);
        for (const Instance& each : standing) {
            m_landblockOf.emplace(each.guid, landblock);
        }
    }
    std::ranges::sort(links, {}, [](const Link& link) { return std::pair(link.parent, link.child); });
    m_linksByChild = links;
    std::ranges::sort(m_linksByChild, {}, [](const Link& link) { return std::pair(link.child, link.parent); });
}

} // namespace ps::content
