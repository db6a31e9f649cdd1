#include "views/shell/Banner.h"

#include "views/workbench/look/Icons.h"
#include "views/workbench/widgets/Labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace ps::shell {

using workbench::Announcement;
using workbench::Tone;

Banner::Banner() : m_mark(workbench::plainLabel()), m_text(workbench::plainLabel()), m_button(new QPushButton) {
    setBackgroundRole(QPalette::Highlight);
    setAutoFillBackground(true);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* dismiss = new QToolButton;
    dismiss->setObjectName("dismiss");
    dismiss->setIcon(workbench::iconOf(workbench::icons::close));
    dismiss->setToolTip("Dismiss");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 0);
    m_text->setContentsMargins(4, 8, 4, 8);
    m_mark->setFixedWidth(4);
    row->addWidget(m_mark);
    row->addWidget(m_text, 1);
    row->addWidget(m_button);
    row->addWidget(dismiss);
    connect(m_button, &QPushButton::clicked, this, [this] { answer(true); });
    connect(dismiss, &QToolButton::clicked, this, [this] { answer(false); });
    m_goodNewsTimer.setSingleShot(true);
    m_goodNewsTimer.setInterval(std::chrono::seconds(10));
    connect(&m_goodNewsTimer, &QTimer::timeout, this, &Banner::dropGoodNews);
    hide();
}

void Banner::announce(const Announcement& announcement) {
    // A failure replaces the last one: the log keeps them all.
    std::erase_if(m_announcements, [&](const Announcement& old) {
        return old.text == announcement.text || (old.tone == Tone::Bad && announcement.tone == Tone::Bad);
    });
    m_announcements.push_back(announcement);
    if (announcement.sameAs != nullptr) {
        const auto withdraw = [this, action = announcement.sameAs] {
            std::erase_if(m_announcements, [action](const Announcement& old) { return old.sameAs == action; });
            showNewest();
        };
        connect(announcement.sameAs, &QAction::triggered, this, withdraw, Qt::SingleShotConnection);
    }
    if (announcement.tone == Tone::Good) {
        m_goodNewsTimer.start();
    }
    showNewest();
}

void Banner::dropGoodNews() {
    std::erase_if(m_announcements, [](const Announcement& old) { return old.tone == Tone::Good; });
    showNewest();
}

void Banner::dropProblems() {
    std::erase_if(m_announcements, [](const Announcement& old) { return old.tone != Tone::Info; });
    showNewest();
}

void Banner::clear() {
    m_announcements.clear();
    showNewest();
}

QString Banner::text() const {
    return m_announcements.empty() ? QString() : m_announcements.back().text;
}

void Banner::showNewest() {
    if (!m_announcements.empty()) {
        const Announcement& newest = m_announcements.back();
        m_mark->setStyleSheet("background: " + workbench::overlayColourOf(newest.tone).name());
        m_text->setText(newest.text);
        m_button->setText(newest.button);
        m_button->setVisible(!newest.button.isEmpty());
    }
    setVisible(!m_announcements.empty());
}

void Banner::answer(bool accepted) {
    const auto then = accepted ? m_announcements.back().onButton : m_announcements.back().onDismissed;
    m_announcements.pop_back();
    showNewest();
    if (then) {
        then();
    }
}

} // namespace ps::shell
