#pragma once

#include "views/panels/hud/Cards.h"
#include "views/panels/hud/HudStack.h"
#include "views/panels/hud/NameLabels.h"
#include "views/viewport/ViewportLayer.h"

class QAction;

namespace ps::client {
struct Examination;
}

namespace ps::panels {

namespace hud {
class ChatBox;
} // namespace hud

/// The heads-up display. In the inspector's layouts and with the free camera it shows only what comes and goes.
class Hud : public viewport::ViewportLayer {
public:
    /// The chat box and the features' widgets become children of `viewport`.
    Hud(workbench::Workbench& bench, QWidget& viewport, const std::vector<HudWidget>& widgets);

    void paint(QPainter& painter, const viewport::FrameContext& frame) override;
    void paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& column) override;
    bool click(const viewport::Click& click, const viewport::FrameContext& frame) override;

    // Of the last picture. A card that was not in it has no area.
    const QStringList& labels() const { return m_labels.shown(); }
    QRect examinationArea() const { return m_examinationArea; }
    QRect keyHintArea() const { return m_keyHintArea; }
    const hud::HudStacks& stacks() const { return m_stacks; }

private:
    void addActions();
    QAction* addSetting(const QString& id, const QString& text, const QStringList& keys, bool usual,
                        const QString& help);
    bool isShown(const viewport::FrameContext& frame) const;
    bool showsEverything() const;
    void paintParts(QPainter& painter, const viewport::FrameContext& frame);
    void paintCards(QPainter& painter, const QRect& bounds);
    void paintExamination(QPainter& painter, const QRect& bounds);
    void dismissExamination();

    workbench::Workbench& m_bench;
    hud::ChatBox* m_chat;
    hud::HudStacks m_stacks;
    hud::Sprites m_sprites;
    hud::NameLabels m_labels;
    std::vector<hud::KeyHintRow> m_keyHint; ///< Empty until it is first painted, and after a key is rebound.

    QAction* m_enabled = nullptr;
    QAction* m_everywhere = nullptr;
    QAction* m_namesWanted = nullptr;
    QAction* m_keysWanted = nullptr;

    std::shared_ptr<const client::Examination> m_dismissed;
    QRect m_examinationArea;
    QRect m_keyHintArea;
    int m_vitalsBottom = 0;
};

void addHud(Extensions& extensions);

} // namespace ps::panels
