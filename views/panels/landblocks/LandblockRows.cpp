#include "views/panels/landblocks/LandblockRows.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"

#include <algorithm>

namespace ps::panels {
namespace {

using workbench::countItem;
using workbench::Item;
using workbench::numberItem;
using workbench::Row;
using workbench::Tone;

enum class SlotLook { Ready, Terrain, Uploading, Loading, Reloading, Failed };

SlotLook slotLook(const streaming::Slot& slot) {
    switch (slot.state()) {
    case streaming::Slot::State::Loading: return SlotLook::Loading;
    case streaming::Slot::State::Reloading: return SlotLook::Reloading;
    case streaming::Slot::State::Uploading: return SlotLook::Uploading;
    case streaming::Slot::State::Failed: return SlotLook::Failed;
    case streaming::Slot::State::Ready: break;
    }
    return slot.holds(world::Detail::Full) ? SlotLook::Ready : SlotLook::Terrain;
}

std::vector<Row> envCellRows(const world::LandblockSnapshot& block) {
    std::vector<Row> rows;
    rows.reserve(block.cells.size());
    for (const world::EnvCell& cell : block.cells) {
        rows.push_back({{workbench::linkItem(cell.id),
                         {qstr(counted(std::ssize(cell.portals), "portal")), Tone::Muted},
                         {},
                         countItem(1 + cell.statics.size())},
                        cell.id.value});
    }
    return rows;
}

Row landblockRow(LandblockId id, const streaming::Slot& slot, const world::SnapshotPtr& snapshot) {
    const workbench::Legend::Entry look = lookOf(slot);
    Item state = workbench::statusItem(look.text, look.tone);
    state.toolTip = slot.failure.empty() ? replacementText(slot) : qstr(slot.failure);
    if (snapshot && !snapshot->problems.empty()) {
        state.text += qformat(", {}", counted(std::ssize(snapshot->problems), "problem"));
        state.toolTip = qstr(snapshot->problems.front().message);
        state.tone = Tone::Warning;
    }

    Row row{{workbench::linkItem(id), state}, id.key()};
    if (const auto& commit = slot.committed) {
        row.items.insert(row.items.end(), {countItem(commit->cells), countItem(commit->instances),
                                           numberItem(qstr(byteSize(commit->bytes))),
                                           numberItem(qstr(client::durationText(commit->buildTime)))});
    }
    row.items.resize(static_cast<std::size_t>(LandblockColumn::Job));
    if (slot.pending || slot.committed) {
        const streaming::Job& job = slot.pending ? *slot.pending : slot.committed->job;
        row.items.insert(row.items.end(), {countItem(job.id), countItem(job.generation)});
    }
    if (snapshot && !snapshot->cells.empty()) {
        // Weak, or a hidden panel would keep evicted snapshots alive.
        row.children = [weak = std::weak_ptr(snapshot)] {
            const world::SnapshotPtr block = weak.lock();
            return block ? envCellRows(*block) : std::vector<Row>();
        };
    }
    return row;
}

} // namespace

std::vector<workbench::Legend::Entry> landblockLegend() {
    // In the order of SlotLook.
    return {{"ready", Tone::Good},      {"terrain", Tone::Good, 0.4F}, {"uploading", Tone::Info},
            {"loading", Tone::Pending}, {"reloading", Tone::Special},  {"failed", Tone::Bad}};
}

workbench::Legend::Entry lookOf(const streaming::Slot& slot) {
    static const std::vector<workbench::Legend::Entry> looks = landblockLegend();
    return looks[static_cast<std::size_t>(slotLook(slot))];
}

QString replacementText(const streaming::Slot& slot) {
    if (!slot.committed || !slot.replaced) {
        return {};
    }
    const streaming::CommitSummary& now = *slot.committed;
    const streaming::CommitSummary& before = *slot.replaced;
    const auto compare = [&](int streaming::CommitSummary::* count, const char* noun) {
        const int gain = now.*count - before.*count;
        return fmt::format("{} ({})", counted(now.*count, noun), gain == 0 ? "same" : fmt::format("{:+}", gain));
    };
    using Summary = streaming::CommitSummary;
    return qformat("Job {} replaced job {} of {}: {}, {}, {}.", now.job.id, before.job.id, now.job.landblock,
                   compare(&Summary::cells, "cell"), compare(&Summary::instances, "instance"),
                   compare(&Summary::problems, "problem"));
}

std::vector<workbench::Column> landblockColumns() {
    return {{"Landblock", 10},
            {"State", 11},
            {"Cells", 5, Qt::AlignRight},
            {"Inst.", 5, Qt::AlignRight},
            {"Size", 8, Qt::AlignRight},
            {"Build", 7, Qt::AlignRight},
            {"Job", 4, Qt::AlignRight},
            {"Generation", 3, Qt::AlignRight}};
}

std::vector<Row> landblockRows(const client::ClientState& state) {
    std::vector<Row> rows;
    for (const auto& [id, slot] : state.window.blocks()) {
        rows.push_back(landblockRow(id, slot, state.world.share(id)));
    }
    const LandblockId centre = state.window.centre().value_or(LandblockId());
    std::ranges::stable_sort(rows, {}, [centre](const Row& row) {
        return centre.distanceTo(LandblockId::fromKey(static_cast<std::uint16_t>(*row.key)));
    });
    return rows;
}

} // namespace ps::panels
