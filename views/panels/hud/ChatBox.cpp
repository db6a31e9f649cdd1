#include "views/panels/hud/ChatBox.h"

#include "core/base/QtText.h"
#include "core/client/play/chat/Chat.h"
#include "core/client/play/people/Allegiance.h"
#include "core/client/play/people/Fellowship.h"
#include "core/net/Passwords.h"
#include "core/session/Session.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/SliceWatch.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <ranges>

namespace ps::panels::hud {
namespace {

constexpr int chatPadding = 7;

QColor chatColourOf(net::ChatType type) {
    using enum net::ChatType;
    switch (type) {
    case Speech: return {255, 255, 255};
    case Tell:
    case AdminTell: return {255, 238, 110};
    case Fellowship: return {185, 245, 110};
    case Allegiance: return {255, 185, 95};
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
    case Social: return {255, 175, 205};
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

constexpr std::array chatTabTitles{"All", "Local", "Combat", "Group", "Global", "Tells"};

bool isUnderTab(const client::ChatLine& line, ChatBox::Tab tab) {
    return static_cast<int>(client::chatGroupOf(line.type)) == static_cast<int>(tab);
}

/// A refusal must be seen wherever the player is typing.
bool showsInTab(const client::ChatLine& line, ChatBox::Tab tab) {
    return tab == ChatBox::Tab::All || line.type == net::ChatType::System || isUnderTab(line, tab);
}

struct ChatAudience {
    const char* command; ///< Put before plain text.
    const char* prompt;
};

ChatAudience audienceOfTab(ChatBox::Tab tab, const client::ClientState* state) {
    switch (tab) {
    case ChatBox::Tab::Group:
        return state && !state->slice<client::Fellowship>().exists() && state->slice<client::Allegiance>().exists()
                   ? ChatAudience{"@a ", "To your allegiance; or @v, @p, @m, @c"}
                   : ChatAudience{"@f ", "To your fellowship; or @a, @v, @p, @m, @c"};
    case ChatBox::Tab::Global: return {"@cg ", "To General; or @ct, @clfg, @crp"};
    case ChatBox::Tab::Tells: return {"@r ", "Reply to the last tell; or @tell NAME, TEXT"};
    default: return {"", "Say something, or @help. Tab changes tabs"};
    }
}

} // namespace

ChatBox::ChatBox(workbench::Workbench& bench, QWidget& viewport)
    : QLineEdit(&viewport), m_bench(bench), m_viewport(viewport) {
    setObjectName("chatBox");
    setAccessibleName("Chat");
    QPalette colours;
    colours.setColor(QPalette::Base, QColor(20, 23, 29));
    colours.setColor(QPalette::Text, Qt::white);
    colours.setColor(QPalette::PlaceholderText, workbench::overlayColourOf(workbench::Tone::Muted));
    setPalette(colours);
    hide();
    viewport.installEventFilter(this);
    connect(&bench, &workbench::Workbench::sessionEnding, this, [this] {
        m_linesWrapped = 0;
        m_tabs = {};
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
    selectTab(m_tab);
    place();
    show();
    setFocus();
}

void ChatBox::selectTab(Tab tab) {
    m_tab = tab;
    m_linesWrapped = 0;
    setPlaceholderText(audienceOfTab(tab, m_bench.state()).prompt);
    scrollBack(-m_scrolled);
}

bool ChatBox::hasUnread(Tab tab) const {
    const client::ClientState* const state = m_bench.state();
    const bool seenInAll = m_tab == Tab::All && (tab == Tab::Local || tab == Tab::Combat);
    if (!state || tab == m_tab || tab == Tab::All || seenInAll) {
        return false;
    }
    const std::int64_t read = m_tabs.at(static_cast<std::size_t>(tab)).readUpToTick;
    const client::Object* const self = state->avatar();
    return std::ranges::any_of(state->slice<client::Chat>().lines, [&](const client::ChatLine& line) {
        return line.tick > read && isUnderTab(line, tab) &&
               (tab == Tab::Combat || (!line.sender.empty() && !(self && line.sender == self->name())));
    });
}

bool ChatBox::clickTab(const QPoint& point) {
    const auto hit = std::ranges::find_if(m_tabs, [&](const TabState& tab) { return tab.area.contains(point); });
    if (hit == m_tabs.end()) {
        return false;
    }
    m_tab = static_cast<Tab>(hit - m_tabs.begin());
    open();
    return true;
}

bool ChatBox::focusNextPrevChild(bool next) {
    const std::size_t count = m_tabs.size();
    selectTab(static_cast<Tab>((static_cast<std::size_t>(m_tab) + (next ? 1 : count - 1)) % count));
    return true;
}

void ChatBox::place() {
    const int height = sizeHint().height();
    setGeometry(gap, m_viewport.height() - gap - height - m_raised, std::clamp(m_viewport.width() * 9 / 20, 220, 620),
                height);
    m_linesWrapped = 0;
}

bool ChatBox::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    } else if (event->type() == QEvent::Paint) { // the next picture may have no tabs
        std::ranges::for_each(m_tabs, [](TabState& tab) { tab.area = {}; });
    } else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        return clickTab(static_cast<QMouseEvent*>(event)->pos());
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
        const bool plain = !line.startsWith('@') && !line.startsWith('/');
        const std::string command = plain ? audienceOfTab(m_tab, m_bench.state()).command : "";
        m_bench.session()->post(client::commandForTyped(command + line.toStdString()));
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
        if (!showsInTab(line, m_tab)) {
            continue;
        }
        const QStringList rows = wrapped(qstr(line.text), font, width() - 2 * chatPadding);
        for (const QString& row : rows | std::views::reverse) {
            m_rows.push_back({row, chatColourOf(line.type), line.tick});
        }
    }
}

/// Gives the top of the strip.
int ChatBox::paintTabs(QPainter& painter, Sprites& sprites, const QPoint& bottomLeft) {
    const std::int64_t now = m_bench.state()->ticks;
    QFont font = painter.font();
    font.setPixelSize(painter.fontMetrics().height() * 8 / 10);
    const QFontMetrics metrics(font);
    QRect area(bottomLeft.x(), bottomLeft.y() - metrics.height() - 5, 0, metrics.height() + 5);
    painter.setOpacity(isVisible() ? 1 : 0.8);
    for (std::size_t index = 0; index < m_tabs.size(); ++index) {
        const auto tab = static_cast<Tab>(index);
        const bool onShow = tab == m_tab || (m_tab == Tab::All && (tab == Tab::Local || tab == Tab::Combat));
        std::int64_t& read = m_tabs.at(index).readUpToTick;
        read = onShow ? now : std::min(read, now);

        const QString title = chatTabTitles.at(index);
        const bool unread = hasUnread(tab);
        const QString key = qformat("chat tab {} {} {}", index, tab == m_tab, unread);
        area.setSize(
            sprites.sizeOf(painter, key, [&] { return QSize(metrics.horizontalAdvance(title) + 18, area.height()); }));
        sprites.paint(painter, area, key, [&](QPainter& canvas) {
            const QRect face({}, area.size());
            canvas.fillRect(face, tab == m_tab ? QColor(52, 57, 70, 230) : QColor(14, 16, 21, 185));
            canvas.setFont(font);
            canvas.setPen(tab == m_tab || unread ? ink : faintInk);
            canvas.drawText(face, Qt::AlignCenter, title);
            if (tab == m_tab) {
                canvas.fillRect(0, face.height() - 2, face.width(), 2, gold);
            } else if (unread) {
                canvas.setPen(Qt::NoPen);
                canvas.setBrush(gold);
                canvas.drawEllipse(QPointF(face.width() - 5, 5), 2.8, 2.8);
            }
        });
        m_tabs.at(index).area = area;
        area.translate(area.width() + 1, 0);
    }
    return area.top();
}

void ChatBox::paintHeard(QPainter& painter, Sprites& sprites, const QRect& bounds) {
    if (const int raised = m_viewport.height() - gap - 1 - bounds.bottom(); raised != m_raised) {
        m_raised = raised;
        place();
    }
    const bool typing = isVisible();
    const QFontMetrics metrics = painter.fontMetrics();
    const int rowHeight = metrics.height() + 3;
    const int most = std::clamp(bounds.height() / (typing ? 2 : 4) / rowHeight, 2, typing ? 24 : 10);
    wrapRows(static_cast<std::size_t>(m_scrolled) + most, painter.font());
    const int count = static_cast<int>(m_rows.size());
    m_scrolled = std::min(m_scrolled, std::max(0, count - most));

    m_shown.clear();
    int bottom = paintTabs(painter, sprites, {bounds.left(), typing ? y() - 1 : bounds.bottom() + 1}) - 1;
    for (int index = m_scrolled; index < std::min(count, m_scrolled + most); ++index) {
        const HeardRow& row = m_rows[index];
        const float opacity = typing ? 1 : chatOpacityAt(m_bench.state()->ticks - row.tick);
        if (opacity <= 0) {
            break;
        }
        const QString key = "chat " + row.colour.name() + row.text;
        const QSize size = typing ? QSize(width(), rowHeight) : sprites.sizeOf(painter, key, [&] {
            return QSize(metrics.horizontalAdvance(row.text) + 2 * chatPadding, rowHeight);
        });
        bottom -= rowHeight;
        painter.setOpacity(opacity);
        sprites.paint(painter, QRect({bounds.left(), bottom}, size), key, [&](QPainter& canvas) {
            canvas.fillRect(QRect({}, size), QColor(14, 16, 21, 185));
            canvas.setPen(row.colour);
            canvas.drawText(chatPadding, metrics.ascent() + 1, row.text);
        });
        m_shown.append(row.text);
    }
    painter.setOpacity(1);
}

} // namespace ps::panels::hud
