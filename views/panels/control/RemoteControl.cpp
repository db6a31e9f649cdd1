#include "views/panels/control/RemoteControl.h"

#include "core/base/QtText.h"
#include "core/control/ControlSocket.h"
#include "views/panels/Extensions.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QToolButton>

namespace ps::panels {

RemoteControl::RemoteControl(Extensions& extensions)
    : QObject(&extensions.viewport),
      m_bench(extensions.bench),
      m_switch(m_bench.actions().addToggle({.id = "tools.control",
                                            .text = "Control Socket",
                                            .menu = "Tools",
                                            .group = 90,
                                            .help = "Let your own programs give console commands and follow events."},
                                           false, [this](bool on) { switchOn(on); })),
      m_sign(new QToolButton),
      m_address(QString::number(QCoreApplication::applicationPid())) {
    auto* holder = new QWidget; // the status bar shows whatever it is given
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->addWidget(m_sign);
    extensions.statusWidgets.push_back(holder);
    m_sign->setAutoRaise(true);
    m_sign->hide();
    connect(m_sign, &QToolButton::clicked, this, &RemoteControl::tellPath);
    connect(&m_bench, &workbench::Workbench::sessionChanged, this, &RemoteControl::attach);
}

RemoteControl::~RemoteControl() = default;

QString RemoteControl::listen(const QString& nameOrPath) {
    using control::ControlSocket;
    using workbench::Tone;
    m_socket = std::make_unique<ControlSocket>(nameOrPath);
    m_address = nameOrPath;
    connect(m_socket.get(), &ControlSocket::commandGiven, this,
            [this](const QString& line) { m_bench.log().add("socket> " + line, Tone::Muted); });
    connect(m_socket.get(), &ControlSocket::commandFailed, this,
            [this](const QString& reason) { m_bench.log().add(reason, Tone::Bad); });
    connect(m_socket.get(), &ControlSocket::warned, this,
            [this](const QString& text) { m_bench.log().add(text, Tone::Warning); });
    connect(m_socket.get(), &ControlSocket::clientsChanged, this, &RemoteControl::showState);
    attach();
    showState();
    return m_socket->path();
}

void RemoteControl::switchOn(bool on) {
    if (on == (m_socket != nullptr)) {
        return;
    }
    if (!on) {
        m_socket.reset();
        m_bench.announce({"The control socket is off."});
    } else if (m_bench.attempt([this] { listen(m_address); })) {
        tellPath();
    }
    showState();
}

void RemoteControl::attach() {
    if (m_socket && m_bench.session() != nullptr) {
        m_socket->attach(*m_bench.session(), *m_bench.console());
    }
}

void RemoteControl::showState() {
    m_switch->setChecked(m_socket != nullptr);
    m_sign->setVisible(m_socket != nullptr);
    if (m_socket) {
        m_sign->setText(qformat("Socket: {}", counted(static_cast<long long>(m_socket->clientCount()), "client")));
        m_sign->setToolTip("The control socket listens at " + m_socket->path());
    }
}

void RemoteControl::tellPath() {
    const QString path = m_socket->path();
    m_bench.announce({qformat("Your programs can control this window at {}", path), workbench::Tone::Info, "Copy Path",
                      [path] { QApplication::clipboard()->setText(path); }});
}

void addRemoteControl(Extensions& extensions) {
    new RemoteControl(extensions);
}

} // namespace ps::panels
