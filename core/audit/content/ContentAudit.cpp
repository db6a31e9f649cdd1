#include "core/audit/content/ContentAudit.h"

#include "core/audit/checks/Destinations.h"
#include "core/audit/checks/EachLandblock.h"
#include "core/audit/content/InstanceChecks.h"
#include "core/base/Format.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"

#include <algorithm>
#include <set>

namespace ps::audit {
namespace {

struct WeenieUse {
    const content::Instance* first = nullptr;
    int count = 0;
};

/// The part of the content that is asked about.
struct ContentScope {
    std::optional<std::set<LandblockId>> named;
    std::vector<LandblockId> populated;
    std::map<content::WeenieId, WeenieUse> used;

    bool has(LandblockId landblock) const { return !named || named->contains(landblock); }
    bool has(content::WeenieId weenie) const { return !named || used.contains(weenie); }
};

ContentScope scopeOfContent(const content::Content& content,
                            const std::optional<std::vector<LandblockId>>& landblocks) {
    ContentScope scope;
    if (landblocks) {
        scope.named.emplace(landblocks->begin(), landblocks->end());
    }
    for (const auto& [landblock, instances] : content.instances) {
        if (!scope.has(landblock)) {
            continue;
        }
        scope.populated.push_back(landblock);
        for (const content::Instance& instance : instances) {
            ++scope.used.try_emplace(instance.weenie, WeenieUse{&instance}).first->second.count;
        }
    }
    return scope;
}

void addUnreadableRows(Findings& findings, const content::Content& content, const ContentScope& scope) {
    for (const content::UnreadableRow& row : content.unreadable) {
        if (row.landblock ? !scope.has(*row.landblock) : row.weenie && !scope.has(row.weenie)) {
            continue;
        }
        std::string owner = row.weenie ? fmt::format("A row of weenie {}", row.weenie.value) : "This";
        if (row.guid) {
            owner = fmt::format("Instance {}", row.guid);
        }
        findings.push_back(
            {.kind = FindingKind::ContentUnreadable,
             .message = fmt::format("{} {}: {}.", owner, row.onlyUnsupported ? "was not applied" : "cannot be used",
                                    row.cause),
             .minor = row.onlyUnsupported,
             .guid = row.guid,
             .weenie = row.weenie,
             .source = row.source});
    }
}

/// Those of which neither end stands anywhere.
void addStrayLinks(Findings& findings, const content::Content& content, const std::set<ObjectId>& unreadable) {
    const auto exists = [&](ObjectId guid) { return content.instance(guid) != nullptr || unreadable.contains(guid); };
    for (const content::Link& link : content.links) {
        if (!exists(link.parent) && !exists(link.child)) {
            findings.push_back(
                {.kind = FindingKind::LinkBroken,
                 .message = fmt::format("A link joins {} to {}, and no file has either.", link.parent, link.child),
                 .guid = link.parent,
                 .source = link.source});
        }
    }
}

/// One for each class, as a patch may stand on thousands of a class that the server has already.
void addMissingWeenies(Findings& findings, const content::Content& content, const ContentScope& scope) {
    for (const auto& [id, use] : scope.used) {
        if (const content::Weenie* const weenie = content.weenie(id); weenie == nullptr || weenie->partial) {
            findings.push_back(
                {.kind = FindingKind::WeenieMissing,
                 .message = fmt::format("No file defines weenie {}, the class of {}{}.", id.value, use.first->guid,
                                        use.count > 1 ? " and " + counted(use.count - 1, "other instance") : ""),
                 .weenie = id,
                 .source = use.first->source});
        }
    }
}

void addMissingRecords(Findings& findings, const dat::GameData& data, const content::Weenie& weenie) {
    const auto require = [&](std::string_view role, DataId id, bool fits, const content::SourceLine& source) {
        if (id && (!fits || data.entries(dat::FileKind::Portal, {id, id}).empty())) {
            findings.push_back({.kind = FindingKind::RecordMissing,
                                .record = id,
                                .message = fmt::format("{} names the {} {}, and the data has no such {}.",
                                                       labelOf(weenie), role, id, role),
                                .weenie = weenie.id,
                                .source = source ? source : weenie.source});
        }
    };
    const dat::RecordType model = dat::typeOf(weenie.setup());
    require("Setup", weenie.setup(), model == dat::RecordType::Setup || model == dat::RecordType::GfxObj,
            weenie.setupSource);
    require("MotionTable", weenie.motionTable(), dat::typeOf(weenie.motionTable()) == dat::RecordType::MotionTable, {});
}

std::vector<Destination> destinationsOfContent(const content::Content& content, const ContentScope& scope) {
    std::vector<Destination> destinations;
    for (const auto& [id, weenie] : content.weenies) {
        for (const content::Destination& each : weenie.destinations) {
            if (!scope.has(id) && !scope.has(each.position.landblock())) {
                continue;
            }
            const bool portal = each.kind == content::Destination::Kind::Portal;
            const bool cellLeftOpen = each.position.cell && each.position.cell.number() == 0; // the server finds it
            destinations.push_back(
                {.name = fmt::format("The {} of {}", portal ? "destination" : "teleport emote", labelOf(weenie)),
                 .location = {cellLeftOpen ? Location::Kind::PointInLandblock : Location::Kind::Exact, each.position},
                 .source = each.source,
                 .weenie = id});
        }
    }
    return destinations;
}

} // namespace

AuditResult auditContent(const world::Assets& assets, const content::Content& content,
                         const std::optional<std::vector<LandblockId>>& landblocks, const AuditOptions& options) {
    const ContentScope scope = scopeOfContent(content, landblocks);
    std::set<ObjectId> unreadable;
    for (const content::UnreadableRow& row : content.unreadable) {
        unreadable.insert(row.guid);
    }
    unreadable.erase(ObjectId());

    AuditResult result = checkEachLandblock(scope.populated, options, [&](LandblockId id) {
        return AuditResult{.findings = checkInstances(assets, content, id, unreadable),
                           .instances = static_cast<int>(content.instancesIn(id).size())};
    });
    result.populated =
        result.cancelled || !landblocks ? result.landblocks : std::vector(scope.named->begin(), scope.named->end());
    addUnreadableRows(result.findings, content, scope);
    addMissingWeenies(result.findings, content, scope);
    if (!landblocks) {
        addStrayLinks(result.findings, content, unreadable);
    }
    for (const auto& [id, weenie] : content.weenies) {
        if (scope.has(id)) {
            addMissingRecords(result.findings, assets.data(), weenie);
        }
    }
    result.merge(auditDestinations(assets, destinationsOfContent(content, scope), options));
    result.wholeContent = !landblocks && !result.cancelled;
    result.notChecked.emplace_back("what generators and encounters spawn");
    return result;
}

} // namespace ps::audit
