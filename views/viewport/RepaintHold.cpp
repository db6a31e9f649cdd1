#include "views/viewport/RepaintHold.h"

#include <QCoreApplication>

namespace ps::viewport {

RepaintHold::RepaintHold(QWidget& window) : m_window(&window) {
    window.installEventFilter(this);
}

RepaintHold::~RepaintHold() {
    if (m_window && m_asked) {
        QCoreApplication::postEvent(m_window, new QEvent(QEvent::UpdateRequest), Qt::LowEventPriority);
    }
}

bool RepaintHold::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool asks = event->type() == QEvent::UpdateRequest;
    m_asked = m_asked || asks;
    return asks;
}

} // namespace ps::viewport
