#include "views/panels/changes/Changes.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "views/workbench/Workbench.h"

#include <QFileDialog>
#include <QFileInfo>

namespace ps::panels {

using workbench::Tone;
using workbench::Workbench;

namespace {

const dat::GameData& dataToCompare(const Workbench& bench) {
    if (!bench.data().ownAssets()) {
        throw Error("There is nothing to compare: open the new data first.");
    }
    return bench.data().ownAssets()->data();
}

} // namespace

QString DataComparison::oldName() const {
    return QDir(old->data().folder()).dirName();
}

Changes::Changes(Workbench& bench, QObject* parent) : QObject(parent), m_bench(bench) {
    connect(&bench, &Workbench::dataChanged, this, &Changes::takeUpData);
}

void Changes::compareWith(const QString& oldPath) {
    run(openOldData(m_bench, oldPath));
}

void Changes::stop() {
    m_job.abandon();
    m_old.reset();
    finish(nullptr);
}

void Changes::run(const std::shared_ptr<const world::Assets>& old) {
    m_old = old;
    m_job.start(
        [this, old, now = m_bench.data().ownAssets()](const JobContext& job) {
            const auto progress = [&](float done) { job.reportProgress([this, done] { showProgress(done); }); };
            return std::make_shared<const DataComparison>(DataComparison{
                old, audit::compareData(old->data(), now->data(),
                                        {.progress = progress, .cancelled = [&job] { return job.cancelled(); }})});
        },
        [this](std::shared_ptr<const DataComparison> result) {
            m_bench.log().add("Comparison: " + qstr(result->changes.summary()));
            finish(std::move(result));
        },
        [this](const QString& message) {
            m_bench.announce({"The comparison failed: " + message, Tone::Bad});
            m_old.reset();
            finish(nullptr);
        });
    m_result.reset();
    showProgress(-1);
    emit changed();
}

void Changes::showProgress(float fraction) {
    m_bench.setActivity("changes", {{"Comparing", fraction, [this] { stop(); }}});
}

void Changes::finish(std::shared_ptr<const DataComparison> result) {
    m_result = std::move(result);
    m_bench.setActivity("changes", {});
    emit changed();
}

void Changes::takeUpData() {
    if (std::exchange(m_patched, m_bench.data().unpatched != nullptr) || m_patched) {
        return; // only a server's patches have come or gone
    }
    const bool reloaded = std::exchange(m_dataKey, m_bench.data().key()) == m_bench.data().key();
    if (m_old && reloaded) {
        run(m_old);
    } else if (m_old) {
        stop();
    }
}

std::shared_ptr<const world::Assets> openOldData(Workbench& bench, const QString& path) {
    dataToCompare(bench);
    const auto data = std::make_shared<const dat::GameData>(path);
    for (const std::string& warning : data->warnings()) {
        bench.log().add(qstr(warning), Tone::Warning);
    }
    return std::make_shared<const world::Assets>(data);
}

QString askForOldData(Workbench& bench, QWidget& parent) {
    return QFileDialog::getExistingDirectory(&parent, "Folder with the Old DAT Files",
                                             QFileInfo(dataToCompare(bench).folder()).path());
}

} // namespace ps::panels
