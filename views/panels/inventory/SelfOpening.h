#pragma once

#include "core/base/Ids.h"

#include <QObject>

#include <functional>

namespace ps::client {
struct ClientState;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Opens a panel's dock when the state on show has something for it, and closes it again.
class SelfOpening : public QObject {
public:
    using Subject = ObjectId (*)(const client::ClientState&);

    /// `closedByUser` runs when the dock is closed with its own button. The panel owns this.
    SelfOpening(workbench::Workbench& bench, QWidget& panel, QString id, Subject subject,
                std::function<void()> closedByUser);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void closeDock();

    workbench::Workbench& m_bench;
    QWidget& m_panel;
    QString m_id;
    Subject m_subject;
    std::function<void()> m_closedByUser;
    ObjectId m_shown;
};

} // namespace ps::panels
