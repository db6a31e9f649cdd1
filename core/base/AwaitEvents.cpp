#include "core/base/AwaitEvents.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>

namespace ps {
namespace {

/// While it lives, the dispatcher does not go to sleep once an event has been delivered.
class WakeAfterDelivery : public QObject {
public:
    WakeAfterDelivery() {
        QAbstractEventDispatcher* const dispatcher = QAbstractEventDispatcher::instance();
        QCoreApplication::instance()->installEventFilter(this);
        connect(dispatcher, &QAbstractEventDispatcher::aboutToBlock, this, [this, dispatcher] {
            if (m_delivered) {
                dispatcher->wakeUp();
            }
        });
    }

    bool eventFilter(QObject* /*receiver*/, QEvent* /*event*/) override {
        m_delivered = true;
        return false;
    }

private:
    bool m_delivered = false;
};

} // namespace

void awaitEvents() {
    WakeAfterDelivery waker;
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace ps
