#pragma once

#include "views/workbench/Announcement.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace ps::shell {

/// The strip above the viewport. It shows the newest announcement; dismissing that uncovers the one before.
class Banner : public QFrame {
public:
    Banner();

    void announce(const workbench::Announcement& announcement);

    /// Drops the warnings and errors, for when what they were about has been replaced.
    void dropProblems();
    void clear();

    /// Null if nothing is shown.
    QString text() const;

private:
    void showNewest();
    void answer(bool accepted);

    QLabel* m_mark;
    QLabel* m_text;
    QPushButton* m_button;
    std::vector<workbench::Announcement> m_announcements;
};

} // namespace ps::shell
