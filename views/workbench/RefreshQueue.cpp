#include "views/workbench/RefreshQueue.h"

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

void RefreshQueue::frameBegins(std::chrono::microseconds interval, bool ticked) {
    using namespace std::chrono_literals;
    postpone();
    m_passedOver = ticked && interval < 25ms && !m_passedOver;
    serve(m_passedOver ? 0 : 1 + interval / 25ms);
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
