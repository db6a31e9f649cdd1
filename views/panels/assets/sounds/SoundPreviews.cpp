#include "views/panels/assets/sounds/SoundPreviews.h"

#include "views/panels/assets/sounds/SoundTablePreview.h"
#include "views/panels/assets/sounds/WavePlayer.h"

#include <QBoxLayout>

namespace ps::panels {
namespace {

class WavePreview : public Preview {
public:
    explicit WavePreview(workbench::Workbench& bench) : m_player(new WavePlayer(bench)) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->addWidget(m_player);
    }

    void showRecord(const dat::Entry& entry) override { m_player->load(entry.id); }

private:
    WavePlayer* m_player;
};

} // namespace

std::vector<PreviewKind> soundPreviews() {
    return {{{dat::RecordType::Wave}, [](workbench::Workbench& bench) { return new WavePreview(bench); }},
            {{dat::RecordType::SoundTable}, [](workbench::Workbench& bench) { return new SoundTablePreview(bench); }}};
}

} // namespace ps::panels
