#pragma once

#include <QObject>

#include <memory>

class QAction;
class QToolButton;

namespace ps::control {
class ControlSocket;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

struct Extensions;

/// The window's control socket: its switch in the Tools menu, and its sign in the status bar.
class RemoteControl : public QObject {
    Q_OBJECT

public:
    explicit RemoteControl(Extensions& extensions);
    ~RemoteControl() override;

    /// Gives the path that clients connect to. Throws Error.
    QString listen(const QString& nameOrPath);

private:
    void switchOn(bool on);
    void attach();
    void showState();
    void tellPath();

    workbench::Workbench& m_bench;
    QAction* m_switch;
    QToolButton* m_sign;
    QString m_address; ///< The last that worked.
    std::unique_ptr<control::ControlSocket> m_socket;
};

void addRemoteControl(Extensions& extensions);

} // namespace ps::panels
