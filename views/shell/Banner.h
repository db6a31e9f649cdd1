#pragma once

#include "views/workbench/Announcement.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace ps::shell {

/// The strip above the viewport. It shows the newest announcement; dismissing that uncovers the one before.
/// Good news leaves by itself after a while. A Muted one is an offer that holds only for the present session.
class Banner : public QFrame {
public:
    Banner();

    void announce(const workbench::Announcement& announcement);

    /// Drops all but those of Tone::Info, for when the session that they were about has been replaced.
    void dropProblems();
    void clear();

    /// Null if nothing is shown.
    QString text() const;

private:
    void dropGoodNews();
    void showNewest();
    void answer(bool accepted);

    QLabel* m_mark;
    QLabel* m_text;
    QPushButton* m_button;
    QTimer m_goodNewsTimer;
    std::vector<workbench::Announcement> m_announcements;
};

} // namespace ps::shell
