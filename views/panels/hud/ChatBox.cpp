#include "views/panels/hud/ChatBox.h"

#include "core/base/QtText.h"
#include "core/client/play/chat/Chat.h"
#include "core/net/Passwords.h"
#include "core/session/Session.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/SliceWatch.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

#include <QKeyEvent>
#include <QPainter>

#include <ranges>

namespace ps::panels::hud {
namespace {

constexpr int chatPadding = 7;

QColor chatColourOf(net::ChatType type) {
    using enum net::ChatType;
    switch (type) {
    case Speech: return {255, 255, 255};
    case Tell:
    case AdminTell:
    case Fellowship: return {255, 238, 110};
    case OutgoingTell:
    case OutgoingSocial: return {215, 195, 120};
    case Emote: return {195, 198, 208};
    case Combat:
    case CombatEnemy: return {255, 125, 115};
    case CombatSelf: return {255, 185, 150};
    case Magic:
    case Spellcasting:
    case Recall: return {125, 195, 255};
    case Channel:
    case OutgoingChannel:
    case Social:
    case Allegiance: return {255, 175, 205};
    case System:
    case Help: return {220, 170, 255};
    case Advancement: return {110, 235, 235};
    default: return {150, 230, 150};
    }
}

float chatOpacityAt(std::int64_t ticksOld) {
    constexpr float lasts = 20;
    constexpr float fades = 2;
    return std::clamp((lasts - static_cast<float>(ticksOld) * physics::tickSeconds) / fades, 0.0F, 1.0F);
}

} // namespace

ChatBox::ChatBox(workbench::Workbench& bench, QWidget& viewport)
    : QLineEdit(&viewport), m_bench(bench), m_viewport(viewport) {
    setObjectName("chatBox");
    setAccessibleName("Chat");
    setPlaceholderText("Say something, or @tell NAME, TEXT");
    setStyleSheet("QLineEdit { background: #14171d; color: white; border-radius: 0; }");
    hide();
    viewport.installEventFilter(this);
    connect(&bench, &workbench::Workbench::sessionEnding, this, [this] {
        m_linesWrapped = 0;
        if (isVisible()) {
            leave();
        }
    });
    workbench::onSliceChange<client::Chat>(bench, *this, [this] { m_linesWrapped = 0; });
}

void ChatBox::open(const QString& start) {
    if (!start.isEmpty()) {
        setText(start);
    }
    place();
    show();
    setFocus();
}

void ChatBox::place() {
    const int height = sizeHint().height();
    setGeometry(gap, m_viewport.height() - gap - height, std::clamp(m_viewport.width() * 9 / 20, 220, 620), height);
    m_linesWrapped = 0;
}

bool ChatBox::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return QLineEdit::eventFilter(watched, event);
}

void ChatBox::keyPressEvent(QKeyEvent* event) {
    constexpr int page = 6;
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event->isAutoRepeat()) {
            send();
        }
        break;
    case Qt::Key_Escape:
        clear();
        leave();
        break;
    case Qt::Key_Up: recall(1); break;
    case Qt::Key_Down: recall(-1); break;
    case Qt::Key_PageUp: scrollBack(page); break;
    case Qt::Key_PageDown: scrollBack(-page); break;
    default:
        // A movement key that is still down from before would fill the line with its letter.
        if (!event->isAutoRepeat() || !text().isEmpty()) {
            QLineEdit::keyPressEvent(event);
        }
        break;
    }
    event->accept();
}

void ChatBox::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        hide();
        scrollBack(-m_scrolled);
    }
}

void ChatBox::send() {
    constexpr qsizetype linesRemembered = 100;
    const QString line = text().trimmed();
    if (!line.isEmpty() && takesOrders(m_bench)) {
        m_bench.session()->post(client::command::Say{line.toStdString()});
        if (net::typedWithoutPassword(line.toStdString()) == line.toStdString()) {
            m_sent.removeAll(line);
            m_sent.prepend(line);
            m_sent = m_sent.mid(0, linesRemembered);
        }
        clear();
    }
    leave();
}

void ChatBox::leave() {
    m_recalled = -1;
    m_viewport.setFocus();
    hide();
    scrollBack(-m_scrolled);
}

void ChatBox::recall(int steps) {
    if (m_recalled < 0) {
        m_draft = text();
    }
    m_recalled = std::clamp<qsizetype>(m_recalled + steps, -1, m_sent.size() - 1);
    setText(m_sent.value(m_recalled, m_draft));
}

void ChatBox::scrollBack(int rows) {
    m_scrolled = std::max(0, m_scrolled + rows);
    m_bench.view().requestFrame();
}

void ChatBox::wrapRows(std::size_t wanted, const QFont& font) {
    const std::deque<client::ChatLine>& lines = m_bench.state()->slice<client::Chat>().lines;
    if (m_linesWrapped == 0) {
        m_rows.clear();
    }
    while (m_rows.size() < wanted && m_linesWrapped < lines.size()) {
        const client::ChatLine& line = lines[lines.size() - ++m_linesWrapped];
        const QStringList rows = wrapped(qstr(line.text), font, width() - 2 * chatPadding);
        for (const QString& row : rows | std::views::reverse) {
            m_rows.push_back({row, chatColourOf(line.type), line.tick});
        }
    }
}

void ChatBox::paintHeard(QPainter& painter, Sprites& sprites, const QRect& bounds) {
    const bool typing = isVisible();
    const QFontMetrics metrics = painter.fontMetrics();
    const int rowHeight = metrics.height() + 3;
    const int most = std::clamp(bounds.height() / (typing ? 2 : 4) / rowHeight, 2, typing ? 24 : 10);
    wrapRows(static_cast<std::size_t>(m_scrolled) + most, painter.font());
    const int count = static_cast<int>(m_rows.size());
    m_scrolled = std::min(m_scrolled, std::max(0, count - most));

    m_shown.clear();
    int bottom = typing ? y() - 2 : bounds.bottom() + 1;
    for (int index = m_scrolled; index < std::min(count, m_scrolled + most); ++index) {
        const HeardRow& row = m_rows[index];
        const float opacity = typing ? 1 : chatOpacityAt(m_bench.state()->ticks - row.tick);
        if (opacity <= 0) {
            break;
        }
        const QSize size(typing ? width() : metrics.horizontalAdvance(row.text) + 2 * chatPadding, rowHeight);
        bottom -= rowHeight;
        painter.setOpacity(opacity);
        sprites.paint(painter, QRect({bounds.left(), bottom}, size), "chat " + row.colour.name() + row.text,
                      [&](QPainter& canvas) {
                          canvas.fillRect(QRect({}, size), QColor(14, 16, 21, 185));
                          canvas.setPen(row.colour);
                          canvas.drawText(chatPadding, metrics.ascent() + 1, row.text);
                      });
        m_shown.append(row.text);
    }
    painter.setOpacity(1);
}

} // namespace ps::panels::hud
