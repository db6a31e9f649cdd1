#pragma once

#include "core/base/Position.h"

#include <QLineEdit>

class QStringListModel;

namespace ps::workbench {
class Workbench;
}

namespace ps::shell {

/// Takes any location, or a bookmark's name. It also registers the Go menu.
class GoToBox : public QLineEdit {
public:
    GoToBox(workbench::Workbench& bench, QWidget& viewport);

    QSize sizeHint() const override;

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void addActions();
    void addBookmarkActions();
    bool go(const QString& text);
    void askWhereToGo();
    void askForBookmarkName();

    /// The free camera's place, or else the player's. Throws if there is neither.
    Position here() const;

    workbench::Workbench& m_bench;
    QWidget& m_viewport;
    QStringListModel* m_suggestions;
};

} // namespace ps::shell
