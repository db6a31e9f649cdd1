#pragma once

#include <QEvent>
#include <QPointer>
#include <QWidget>

#include <memory>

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
    std::unique_ptr<QEvent> m_request; ///< Null until a repaint is asked for.
};

} // namespace ps::viewport
