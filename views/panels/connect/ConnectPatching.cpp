#include "core/base/QtText.h"
#include "core/client/login/Patching.h"
#include "core/session/Session.h"
#include "views/panels/connect/ConnectDialog.h"
#include "views/panels/connect/PatchesDialog.h"
#include "views/workbench/Workbench.h"

#include <QLabel>
#include <QProgressBar>
#include <QStackedWidget>

namespace ps::panels {

void ConnectDialog::followPatch(const session::Entry& entry) {
    if (entry.idle()) {
        return;
    }
    const client::ClientState& state = m_bench.session()->present();
    const client::Patching& patching = state.slice<client::Patching>();
    const bool awaited = client::awaitsRecords(state);
    if (awaited && patching.phase == client::Patching::Phase::Receiving) {
        if (!std::exchange(m_patching, true)) {
            showWaiting({});
            m_patience.stop(); // the client has its own for a patch
        }
        m_heading->setText(qformat("The server is patching the game data: {}", patching.progress()));
        showPatchProgress({{"Patching", patching.fraction()}});
    } else if (std::exchange(m_patching, false)) {
        showPatchProgress({});
        if (isVisible() && m_phase == client::Login::Phase::Entering) {
            showWaiting("Entering the world…");
        }
        askForCharacter();
    } else if (awaited) {
        const auto count = static_cast<long long>(patching.cellRecordsAwaited);
        showPatchProgress({{qformat("Fetching {} from the server", counted(count, "record"))}});
    } else {
        showPatchProgress({});
    }
    if (entry.event.as<client::event::Disconnected>() && patching.phase == client::Patching::Phase::Checking &&
        m_bench.data().unpatched) {
        m_bench.announce({"If the server has gone back to older data, discard the patches that are kept for it.",
                          workbench::Tone::Info, "Server Patches",
                          [this] { showServerPatches(m_bench, parentWidget()); }});
    }
}

void ConnectDialog::showPatchProgress(const std::optional<workbench::Activity>& activity) {
    constexpr int steps = 1000;
    if (std::exchange(m_showsProgress, activity.has_value()) || activity) {
        m_bench.setActivity("patch", activity);
        auto* bar = m_pages->widget(static_cast<int>(Page::Waiting))->findChild<QProgressBar*>();
        const float fraction = activity ? activity->fraction : -1;
        bar->setRange(0, fraction < 0 ? 0 : steps);
        bar->setValue(static_cast<int>(fraction * steps));
    }
}

} // namespace ps::panels
