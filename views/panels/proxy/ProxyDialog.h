#pragma once

#include "core/session/ProxySource.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QSpinBox;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

struct Extensions;

/// Asks for a server and a port, and starts a session that watches whichever client connects there.
class ProxyDialog : public QDialog {
    Q_OBJECT

public:
    ProxyDialog(workbench::Workbench& bench, QWidget& parent);

    /// Shows itself only if that fails.
    void watch(const session::ProxyOptions& options);

private:
    void submit();
    void showHint();

    workbench::Workbench& m_bench;
    QLineEdit* m_server;
    QSpinBox* m_port;
    QLabel* m_hint;
    QLabel* m_problem;
};

/// The ProxyDialog, as a child of the viewport, and the Server menu's ways to start and stop watching.
void addProxy(Extensions& extensions);

} // namespace ps::panels
