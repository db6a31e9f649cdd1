#pragma once

#include <QPointer>
#include <QWidget>

namespace ps::viewport {

/// Puts off a window's repaints for as long as it lives, and then has them done as one. Unlike disabling updates, it
/// keeps track of what has changed.
class RepaintHold : public QObject {
public:
    explicit RepaintHold(QWidget& window);
    ~RepaintHold() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointer<QWidget> m_window;
    bool m_asked = false;
};

} // namespace ps::viewport
