#include "core/content/DungeonNames.h"

#include "core/content/Roles.h"

#include <QRegularExpression>

#include <algorithm>

namespace ps::content {
namespace {

/// Where a portal stands, the least telling first.
enum class PortalSite { Nowhere, Within, Indoors, Outdoors };

struct NamingPortal {
    DungeonName dungeon;
    PortalSite site = PortalSite::Nowhere;
};

/// "Portal to the Old Mine" and "Old Mine Portal" give "Old Mine". Empty if it names no place.
std::string placeInPortalName(const std::string& portal) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression wayOut(R"(\b(surface|exit)\b)", anyCase);
    static const QRegularExpression padding(R"(^(portal|gateway|entrance) to (the )?|(^| )portal$|^gateway$)", anyCase);
    QString name = QString::fromStdString(portal).simplified();
    return name.contains(wayOut) ? std::string() : name.remove(padding).toStdString();
}

std::map<WeenieId, NamingPortal> portalsThatLeadIndoors(const Content& content) {
    std::map<WeenieId, NamingPortal> portals;
    for (const auto& [id, weenie] : content.weenies) {
        const Destination* const destination = weenie.type == WeenieType::Portal ? usualDestination(weenie) : nullptr;
        if (destination != nullptr && destination->position.cell.isIndoor()) {
            portals[id] = {{weenie.name(), destination->position}};
        }
    }
    return portals;
}

PortalSite siteOfPortal(const Instance& portal, LandblockId dungeon) {
    if (portal.position.cell.isOutdoor()) {
        return PortalSite::Outdoors;
    }
    return portal.position.landblock() == dungeon ? PortalSite::Within : PortalSite::Indoors;
}

} // namespace

std::map<LandblockId, DungeonName> dungeonNames(const Content& content) {
    std::map<WeenieId, NamingPortal> portals = portalsThatLeadIndoors(content);
    for (const auto& [landblock, instances] : content.instances) {
        for (const Instance& instance : instances) {
            if (const auto found = portals.find(instance.weenie); found != portals.end()) {
                NamingPortal& portal = found->second;
                portal.site = std::max(portal.site, siteOfPortal(instance, portal.dungeon.entrance.landblock()));
            }
        }
    }
    std::map<LandblockId, DungeonName> names;
    for (const PortalSite site : {PortalSite::Outdoors, PortalSite::Indoors, PortalSite::Nowhere}) {
        for (const auto& [id, portal] : portals) {
            const Position& entrance = portal.dungeon.entrance;
            if (portal.site != site || names.contains(entrance.landblock())) {
                continue;
            }
            if (std::string name = placeInPortalName(portal.dungeon.name); !name.empty()) {
                names[entrance.landblock()] = {std::move(name), entrance};
            }
        }
    }
    return names;
}

} // namespace ps::content
