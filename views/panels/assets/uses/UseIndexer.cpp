#include "views/panels/assets/uses/UseIndexer.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/content/DungeonNames.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"
#include "views/workbench/Workbench.h"

namespace ps::panels {
namespace {

constexpr auto useIndexActivity = "uses";

struct BuiltUseIndex {
    std::shared_ptr<const dat::UseIndex> index;
    LandblockTitles interiorKinds;
};

LandblockTitles interiorKindsOf(const world::Assets& assets) {
    try {
        LandblockTitles kinds;
        for (const world::InteriorSummary& interior : world::listInteriors(assets)) {
            kinds[interior.landblock] = qstr(interior.kind);
        }
        return kinds;
    } catch (const Error&) {
        return {}; // the directory is damaged, which the index reports
    }
}

} // namespace

UseIndexer& UseIndexer::of(workbench::Workbench& bench) {
    auto* const made = bench.findChild<UseIndexer*>(QString(), Qt::FindDirectChildrenOnly);
    return made ? *made : *new UseIndexer(bench);
}

UseIndexer::UseIndexer(workbench::Workbench& bench) : QObject(&bench), m_bench(bench) {
    connect(&bench, &workbench::Workbench::dataChanged, this, [this] {
        m_index.reset();
        m_interiorKinds.clear();
        stop({});
    });
}

void UseIndexer::build() {
    if (m_index || building() || !m_bench.data().assets) {
        return;
    }
    m_job.start(
        [this, assets = m_bench.data().assets](const JobContext& job) {
            const auto progress = [&](float fraction) {
                job.reportProgress([this, fraction] { showProgress(fraction); });
            };
            std::optional<dat::UseIndex> made = dat::UseIndex::build(
                assets->sharedData(), {.progress = progress, .cancelled = [&job] { return job.cancelled(); }});
            return made ? BuiltUseIndex{std::make_shared<const dat::UseIndex>(std::move(*made)),
                                        interiorKindsOf(*assets)}
                        : BuiltUseIndex();
        },
        [this](BuiltUseIndex built) {
            m_index = std::move(built.index);
            m_interiorKinds = std::move(built.interiorKinds);
            stop({});
        },
        [this](const QString& message) { stop("Cannot search the data: " + message); });
    showProgress(0);
}

void UseIndexer::showProgress(float fraction) {
    m_status = qformat("Reading every record… {:.0f}%", 100 * fraction);
    m_bench.setActivity(useIndexActivity, workbench::Activity{"Finding what uses each record", fraction,
                                                              [this] { stop("The search was cancelled."); }});
    emit changed();
}

void UseIndexer::stop(const QString& reason) {
    m_job.abandon();
    m_status = reason;
    m_bench.setActivity(useIndexActivity, {});
    emit changed();
}

std::shared_ptr<const LandblockTitles> UseIndexer::titles() const {
    auto found = std::make_shared<LandblockTitles>();
    if (const auto& content = m_bench.data().content) {
        for (const auto& [block, dungeon] : content::dungeonNames(*content)) {
            found->emplace(block, qstr(dungeon.name));
        }
    }
    for (const workbench::Bookmark& bookmark : m_bench.places()) {
        found->emplace(bookmark.location.position.landblock(), bookmark.name);
    }
    found->insert(m_interiorKinds.begin(), m_interiorKinds.end());
    return found;
}

} // namespace ps::panels
