#include "views/panels/proxy/ProxyDialog.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace ps::panels {

ProxyDialog::ProxyDialog(workbench::Workbench& bench, QWidget& parent)
    : QDialog(&parent),
      m_bench(bench),
      m_server(new QLineEdit("127.0.0.1:9000")),
      m_port(new QSpinBox),
      m_hint(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_problem(workbench::plainLabel({})) {
    setWindowTitle("Watch a Client");
    QLabel* const about = workbench::plainLabel(
        "Portalscope stands between any client and its server, and shows that session live. Pausing holds the "
        "messages while both stay connected.");
    for (QLabel* const label : {about, m_hint, m_problem}) {
        label->setWordWrap(true);
    }
    about->setMinimumWidth(420);
    m_server->setObjectName("proxyServer");
    m_server->setPlaceholderText(qformat("host or host:port ({} unless told)", net::defaultPort));
    m_port->setObjectName("proxyPort");
    m_port->setRange(1, 65534);
    m_port->setValue(9100);
    m_problem->setObjectName("proxyProblem");
    m_problem->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton("&Watch", QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* form = new QFormLayout;
    form->addRow("&Server", m_server);
    form->addRow("Listen on &port", m_port);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setSpacing(12);
    column->addWidget(about);
    column->addLayout(form);
    column->addWidget(m_hint);
    column->addWidget(m_problem);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &ProxyDialog::submit);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_port, &QSpinBox::valueChanged, this, &ProxyDialog::showHint);
    showHint();
}

void ProxyDialog::watch(const session::ProxyOptions& options) {
    m_server->setText(qstr(toString(options.server)));
    m_port->setValue(options.port);
    submit();
}

void ProxyDialog::showHint() {
    m_hint->setText(
        qformat("Point the client at 127.0.0.1:{}. Open the game data that it uses first.", m_port->value()));
}

void ProxyDialog::submit() {
    try {
        auto proxy = std::make_unique<session::ProxySource>(
            session::ProxyOptions{.port = static_cast<std::uint16_t>(m_port->value()),
                                  .server = net::parseServerAddress(m_server->text().toStdString())});
        connect(proxy.get(), &session::ProxySource::noticed, this, [this](const std::string& text) {
            m_bench.log().add(qstr(plainText(text)), workbench::Tone::Info);
            m_bench.announce({qstr(plainText(text)), workbench::Tone::Info});
        });
        if (m_bench.startSession(std::move(proxy), {})) {
            m_bench.announce(
                {qformat("Waiting for a client at 127.0.0.1:{}.", m_port->value()), workbench::Tone::Good});
            m_problem->hide();
            accept();
        }
    } catch (const Error& error) {
        workbench::setTone(*m_problem, workbench::Tone::Bad);
        m_problem->setText(qformat("Not started: {}", error.what()));
        m_problem->show();
        show();
    }
}

void addProxy(Extensions& extensions) {
    constexpr int group = 30;
    workbench::Workbench& bench = extensions.bench;
    auto* dialog = new ProxyDialog(bench, extensions.viewport);
    QAction* start =
        bench.actions().add({.id = "proxy.watch",
                             .text = "Watch a Client…",
                             .menu = "Server",
                             .group = group,
                             .help = "Stand between another client and its server, and step through its session."},
                            [dialog] { dialog->show(); });
    QAction* stop = bench.actions().add({.id = "proxy.stop",
                                         .text = "Stop Watching",
                                         .menu = "Server",
                                         .group = group,
                                         .help = "Disconnect the watched client, and go back to the local server."},
                                        [&bench] { bench.startLocalServer(); });
    const auto enable = [&bench, start, stop] {
        const bool watching = bench.session() && qobject_cast<session::ProxySource*>(&bench.session()->source());
        start->setEnabled(!watching);
        stop->setEnabled(watching);
    };
    QObject::connect(&bench, &workbench::Workbench::sessionChanged, dialog, enable);
    enable();
}

} // namespace ps::panels
