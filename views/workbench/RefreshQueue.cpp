#include "views/workbench/RefreshQueue.h"

#include <QScopedValueRollback>
#include <QWidget>

#include <algorithm>

namespace ps::workbench {

RefreshQueue::RefreshQueue() {
    m_serveAll.setSingleShot(true);
    m_serveAll.callOnTimeout([this] { serve(m_waiting.size()); });
}

void RefreshQueue::add(QObject& owner, std::function<void()> refresh) {
    if (std::ranges::none_of(m_waiting, [&owner](const Waiting& each) { return each.owner == &owner; })) {
        m_waiting.push_back({&owner, std::move(refresh)});
    }
    if (!m_serveAll.isActive()) {
        m_serveAll.start(0);
    }
}

void RefreshQueue::paintInNextTurn(QWidget& widget) {
    if (m_inFrame && widget.updatesEnabled()) {
        widget.setUpdatesEnabled(false);
        m_waiting.push_front({&widget, [&widget] { widget.setUpdatesEnabled(true); }});
    }
}

void RefreshQueue::frameBegins(std::chrono::microseconds interval, bool burdened) {
    using namespace std::chrono_literals;
    constexpr int mostPassedOver = 3;
    postpone();
    const auto pace = std::min(interval, std::exchange(m_lastInterval, interval).value_or(interval));
    const std::size_t turns = 1 + pace / 25ms;
    if (burdened && turns == 1 && m_passedOver < mostPassedOver) {
        ++m_passedOver;
        return;
    }
    m_passedOver = 0;
    const QScopedValueRollback inFrame(m_inFrame, turns == 1);
    serve(turns);
}

void RefreshQueue::postpone() {
    m_serveAll.start(std::chrono::milliseconds(250)); // in case no further frame comes
}

void RefreshQueue::framesEnd() {
    m_serveAll.start(0);
}

void RefreshQueue::serve(std::size_t turns) {
    for (; turns > 0 && !m_waiting.empty(); --turns) {
        const Waiting next = std::move(m_waiting.front());
        m_waiting.pop_front();
        if (next.owner) {
            next.refresh();
        }
    }
}

} // namespace ps::workbench
