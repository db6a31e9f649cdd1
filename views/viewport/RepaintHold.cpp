#include "views/viewport/RepaintHold.h"

#include <QCoreApplication>

namespace ps::viewport {

RepaintHold::RepaintHold(QWidget& window) : m_window(&window) {
    window.installEventFilter(this);
}

RepaintHold::~RepaintHold() {
    if (m_window && m_request) {
        QCoreApplication::postEvent(m_window, m_request.release(), Qt::LowEventPriority);
    }
}

bool RepaintHold::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool asks = event->type() == QEvent::UpdateRequest;
    if (asks) {
        m_request = std::make_unique<QEvent>(QEvent::UpdateRequest);
    }
    return asks;
}

} // namespace ps::viewport
