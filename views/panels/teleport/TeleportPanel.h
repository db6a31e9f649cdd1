#pragma once

#include "core/session/TeleportRecord.h"
#include "views/workbench/Panel.h"

class QAbstractButton;

namespace ps::workbench {
class FactSheet;
class ItemView;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

struct Extensions;
class StageTrack;
class TeleportNotice;

/// The teleport at the moment on show: its stages, what its gate waits for and what is wrong. Below, all the others.
class TeleportPanel : public workbench::Panel {
public:
    explicit TeleportPanel(workbench::Workbench& bench);

    StageTrack& stages() const { return *m_stages; }
    const workbench::FactSheet& facts() const { return *m_facts; }
    const workbench::RowModel& history() const { return *m_history; }

    // Each is empty while it does not apply.
    QString diagnosis() const;
    QString countdown() const;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeDetails();
    void showDiagnosis(const session::Session& session);
    void showHistory(const session::Session& session);
    void visitTeleport(const QModelIndex& index);

    QLabel* m_headline;
    TeleportNotice* m_diagnosis;
    TeleportNotice* m_countdown;
    QAbstractButton* m_toEnd;
    StageTrack* m_stages;
    workbench::FactSheet* m_facts;
    QBoxLayout* m_beside = nullptr;
    workbench::RowModel* m_history;
    workbench::ItemView* m_list;
    session::WireRecordFollower m_wire;
    QTimer m_clock; ///< For the times that run on between events.
};

void addTeleport(Extensions& extensions);

} // namespace ps::panels
