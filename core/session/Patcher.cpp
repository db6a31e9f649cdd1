#include "core/session/Patcher.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/login/Patching.h"
#include "core/dat/container/Packing.h"
#include "core/net/Message.h"
#include "core/net/messages/Patches.h"

#include <algorithm>

namespace ps::session {
namespace {

dat::IdRange recordsReadBy(const streaming::Job& job) {
    const LandblockId block = job.landblock;
    return {job.detail == world::Detail::Full ? CellId(block, CellId::firstIndoor).record() : block.infoRecord(),
            block.terrainRecord()};
}

Bytes contentsOf(const net::PatchRecord& record) {
    try {
        return record.compressed ? dat::unpackRecord(record.data, dat::Overlay::largestRecord) : record.data;
    } catch (const Error& error) {
        throw Error("record {}: {}", record.id, error.what());
    }
}

} // namespace

QString patchFolderIn(const QString& settingsFolder) {
    return settingsFolder + "/patches";
}

Patcher::Patcher(const QString& folder, const std::string& server, const dat::DataIdentity& base) {
    try {
        m_overlay = std::make_shared<dat::Overlay>(folder, qstr(server).toLower().toStdString(), base);
    } catch (const Error& error) {
        m_unopened = error.what();
    }
}

std::shared_ptr<const dat::Overlay> Patcher::overlay() const {
    return m_overlay && !m_overlay->empty() ? m_overlay : nullptr;
}

Patcher::Orders Patcher::take(const net::Message& message) {
    Orders orders{.deliver = !m_failed};
    if (m_failed) {
        return orders;
    }
    try {
        if (const auto* const offer = message.as<net::DatPatchOffer>()) {
            takeOffer(*offer, orders);
        } else if (const auto* const record = message.as<net::PatchRecord>()) {
            takeRecord(*record, orders);
        } else if (const auto* const refusal = message.as<net::RecordUnavailable>()) {
            orders.deliver = settle(refusal->id, orders);
        }
    } catch (const Error& error) {
        m_failed = true;
        throw Error("The server's patch cannot be kept: {}. Your own files are untouched.", error.what());
    }
    return orders;
}

void Patcher::takeOffer(const net::DatPatchOffer& offer, Orders& orders) {
    if (!m_overlay) {
        throw Error("{}. Delete that file, or discard it under Server > Server Patches", m_unopened);
    }
    if (m_building || !m_offered.empty()) {
        throw Error("it was offered {}", m_building ? "after the character had entered the world" : "during another");
    }
    if (offer.totalBytes > dat::Overlay::largestFile) {
        throw Error("it has {}; the limit is {}", byteSize(offer.totalBytes), byteSize(dat::Overlay::largestFile));
    }
    for (const net::DatRevision& revision : offer.revisions) {
        const std::optional<dat::FileKind> file = client::fileKindOf(revision.dat);
        if (!file || m_overlay->base().files[static_cast<std::size_t>(*file)].size == 0) {
            throw Error("it is for {}", file ? fmt::format("{}, which is not open", dat::usualFileName(*file))
                                             : "a file that the game does not have");
        }
        if (revision.iteration == 0 || !std::in_range<std::int32_t>(revision.iteration)) {
            throw Error("{} is no iteration", revision.iteration);
        }
        m_offered[*file].push_back(
            {{*file, static_cast<std::int32_t>(revision.iteration), revision.downloads, revision.purges},
             {revision.downloads.begin(), revision.downloads.end()}});
    }
    for (auto& [file, revisions] : m_offered) {
        std::ranges::sort(revisions, {}, [](const Offered& one) { return one.revision.iteration; });
    }
    orders.before.emplace_back(client::command::AcceptPatch{});
    commitWhole(orders);
}

void Patcher::takeRecord(const net::PatchRecord& record, Orders& orders) {
    const std::optional<dat::FileKind> file = client::fileKindOf(record.dat);
    const auto offered = file ? m_offered.find(*file) : m_offered.end();
    const auto lacksIt = [&record](const Offered& one) { return one.lacking.contains(record.id); };
    if (offered != m_offered.end() && std::ranges::any_of(offered->second, lacksIt)) {
        m_overlay->store(offered->first, record.id, record.iteration, contentsOf(record));
        for (Offered& one : offered->second) {
            one.lacking.erase(record.id);
        }
        commitWhole(orders);
        return;
    }
    // One that comes late, or unasked as a LandBlockInfo does with its terrain, is kept if it is purged.
    if (file == dat::FileKind::Cell && m_overlay) {
        const auto changes = m_overlay->changes(dat::FileKind::Cell, {record.id, record.id});
        if (!changes.empty() && !changes.front().second) {
            m_overlay->store(dat::FileKind::Cell, record.id, record.iteration, contentsOf(record));
        }
    }
    orders.deliver = file == dat::FileKind::Cell && settle(record.id, orders);
}

/// In order, so that the highest iteration of a file vouches for all before it.
void Patcher::commitWhole(Orders& orders) {
    for (auto& [file, revisions] : m_offered) {
        for (; !revisions.empty() && revisions.front().lacking.empty(); revisions.pop_front()) {
            if (m_building) {
                throw Error("the character was put into the world before it was complete");
            }
            m_overlay->commit(revisions.front().revision);
        }
    }
    std::erase_if(m_offered, [](const auto& file) { return file.second.empty(); });
    if (m_offered.empty()) {
        orders.completed = true;
        orders.after.emplace_back(client::command::FinishPatch{});
    }
}

/// False if it was not asked for.
bool Patcher::settle(DataId id, Orders& orders) {
    if (m_asked.erase(id) == 0) {
        return false;
    }
    m_idleTicks = 0;
    releaseBuilds(orders);
    return true;
}

void Patcher::releaseBuilds(Orders& orders) {
    std::erase_if(m_held, [&](const streaming::Job& job) {
        const dat::IdRange needed = recordsReadBy(job);
        const bool ready = m_asked.lower_bound(needed.first) == m_asked.upper_bound(needed.last);
        if (ready) {
            orders.builds.push_back(job);
        }
        return ready;
    });
}

Patcher::Orders Patcher::request(const streaming::Job& job) {
    m_building = true;
    client::command::AskForRecords asking;
    if (m_overlay) {
        for (const auto& [id, entry] : m_overlay->changes(dat::FileKind::Cell, recordsReadBy(job))) {
            if (!entry && m_asked.insert(id).second) {
                asking.ids.push_back(id);
            }
        }
    }
    Orders orders;
    if (!asking.ids.empty()) {
        orders.after.emplace_back(std::move(asking));
    }
    m_held.push_back(job);
    releaseBuilds(orders);
    return orders;
}

void Patcher::cancel(streaming::JobId job) {
    std::erase_if(m_held, [job](const streaming::Job& held) { return held.id == job; });
}

Patcher::Orders Patcher::tick() {
    Orders orders;
    m_idleTicks = m_asked.empty() ? 0 : m_idleTicks + 1;
    if (m_idleTicks > ticksOfPatience) {
        m_asked.clear();
        orders.after.emplace_back(client::command::GiveUpRecords{});
        releaseBuilds(orders);
    }
    return orders;
}

} // namespace ps::session
