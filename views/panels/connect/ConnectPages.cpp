#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/login/Deletion.h"
#include "core/client/login/LoginCommands.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "views/panels/connect/CharacterChooser.h"
#include "views/panels/connect/ConnectDialog.h"
#include "views/panels/connect/ServerForm.h"
#include "views/panels/connect/creation/CreationForm.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace ps::panels {
namespace {

QWidget* loginWaitingPage() {
    auto* page = new QWidget;
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    (new QVBoxLayout(page))->addWidget(bar, 0, Qt::AlignVCenter);
    return page;
}

} // namespace

void ConnectDialog::arrange() {
    setWindowTitle("Connect");
    m_heading = workbench::plainLabel({}, workbench::LabelStyle::Strong);
    m_heading->setWordWrap(true);
    m_problem = workbench::plainLabel();
    m_problem->setWordWrap(true);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem->setMinimumHeight(3 * fontMetrics().lineSpacing()); // so that the buttons seldom move

    m_serverForm = new ServerForm(m_saved);
    m_characters = new CharacterChooser;
    m_creationForm = new CreationForm;
    m_pages = new QStackedWidget; // in the order of Page
    m_pages->addWidget(m_serverForm);
    m_pages->addWidget(loginWaitingPage());
    m_pages->addWidget(m_characters);
    m_pages->addWidget(m_creationForm);

    auto* buttons = new QDialogButtonBox;
    m_create = buttons->addButton("&New Character…", QDialogButtonBox::ResetRole);
    m_delete = buttons->addButton("&Delete…", QDialogButtonBox::ResetRole);
    m_back = buttons->addButton("Cancel", QDialogButtonBox::RejectRole);
    m_proceed = buttons->addButton("Connect", QDialogButtonBox::AcceptRole);
    m_create->setObjectName("newCharacter");
    m_delete->setObjectName("deleteCharacter");
    m_back->setObjectName("back");
    m_proceed->setObjectName("proceed");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
    column->addWidget(m_heading);
    column->addWidget(m_pages, 1);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    setMinimumWidth(72 * fontMetrics().averageCharWidth());

    connect(m_create, &QPushButton::clicked, this, [this] { guarded([this] { beginCreation(); }); });
    connect(m_delete, &QPushButton::clicked, this, &ConnectDialog::deleteOrRestore);
    connect(m_characters, &QListWidget::itemSelectionChanged, this, &ConnectDialog::showButtons);
    connect(m_back, &QPushButton::clicked, this, &ConnectDialog::goBack);
    connect(m_proceed, &QPushButton::clicked, this, [this] { guarded([this] { proceed(); }); });
    connect(m_characters, &QListWidget::itemDoubleClicked, m_proceed, &QPushButton::click);
}

void ConnectDialog::turnTo(Page page, const QString& heading) {
    if (std::exchange(m_page, page) == Page::Creation && page != Page::Creation) {
        m_creationForm->withdraw();
        resizeAround(geometry().center());
    }
    m_keychainWait.reset();
    m_patience.stop();
    m_heading->setText(heading);
    m_pages->setCurrentIndex(static_cast<int>(page));
    showButtons();
    show();
    activateWindow();
}

void ConnectDialog::showServerForm(const QString& problem) {
    m_serverForm->refresh(QDir::toNativeSeparators(m_bench.data().key()));
    turnTo(Page::Server, "Connect to a server");
    setProblem(problem);
    m_serverForm->focusFirstGap();
}

void ConnectDialog::showWaiting(const QString& heading) {
    turnTo(Page::Waiting, heading);
    setProblem({});
    m_patience.start();
}

void ConnectDialog::askForCharacter() {
    if (m_phase != client::Login::Phase::ChoosingCharacter) {
        return;
    }
    const session::Session& session = *m_bench.session();
    const client::Login& login = session.present().login;
    m_characters->setCharacters(login);
    turnTo(Page::Characters, qformat("Characters of {} on {}", login.characters.account,
                                     login.serverName.empty() ? session.source().name() : login.serverName));
    m_characters->setFocus();
}

void ConnectDialog::beginCreation() {
    const net::CharacterList& list = m_bench.session()->present().login.characters;
    if (list.characters.size() >= list.slotCount) {
        throw Error("This account is full: the server allows it {}.", counted(list.slotCount, "character"));
    }
    const QPoint centre = geometry().center(); // the first picture makes Qt replace the window
    m_creationForm->offer(m_bench.session()->assets());
    m_characters->clear(); // so that the new one comes to be the chosen one
    turnTo(Page::Creation, "New character");
    setProblem({});
    resizeAround(centre);
    m_creationForm->setFocus();
}

/// Once the layout has heard of the page's change.
void ConnectDialog::resizeAround(const QPoint& centre) {
    QTimer::singleShot(0, this, [this, centre] {
        adjustSize();
        QRect place = geometry();
        place.moveCenter(centre);
        setGeometry(place);
    });
}

void ConnectDialog::deleteOrRestore() {
    if (const ObjectId id = m_characters->restorable()) {
        post(client::command::RestoreCharacter{{id}});
    } else if (m_characters->chosen()) {
        m_characters->confirmDeletion([this](ObjectId doomed) { post(client::command::DeleteCharacter{{doomed}}); });
    }
}

void ConnectDialog::followListChange(const session::Entry& entry) {
    for (const client::Effect& effect : entry.effects) {
        const auto* const news = std::get_if<client::effect::RequestChanged>(&effect);
        if (news && m_page == Page::Characters && isVisible() &&
            (news->command.as<client::command::DeleteCharacter>() ||
             news->command.as<client::command::RestoreCharacter>())) {
            askForCharacter();
            setProblem(news->status == client::RequestStatus::Refused ? qstr(news->text) : QString());
        }
    }
}

void ConnectDialog::showButtons() {
    using enum client::Login::Phase;
    const bool loggedIn = m_phase && m_phase != Connecting && !m_keychainWait;
    const bool nobody = m_page == Page::Characters && !m_characters->chosen();
    const bool creating = m_page == Page::Creation && m_patience.isActive();
    const auto label = [this](const QString& back, const QString& proceed) {
        m_back->setText(back);
        m_proceed->setText(proceed);
    };
    switch (m_page) {
    case Page::Server: label("Cancel", m_phase == Closed ? "Try Again" : "Connect"); break;
    case Page::Waiting: label(loggedIn ? "Disconnect" : "Cancel", {}); break;
    case Page::Characters: label("Disconnect", "Enter World"); break;
    case Page::Creation: label("Back", creating ? "Creating…" : "Create and Enter"); break;
    }
    m_create->setVisible(m_page == Page::Characters);
    m_delete->setVisible(m_page == Page::Characters);
    m_delete->setEnabled(m_characters->currentItem() != nullptr);
    m_delete->setText(m_characters->restorable() ? "&Restore" : "&Delete…");
    m_proceed->setVisible(m_page != Page::Waiting);
    m_proceed->setEnabled(!nobody && !creating);
    for (QPushButton* button : {m_create, m_delete, m_back, m_proceed}) {
        button->setAutoDefault(false); // or a second press of Enter would cancel the login
        button->setDefault(button == (nobody ? m_create : m_proceed));
    }
}

QString ConnectDialog::problem() const {
    return m_problem->text();
}

void ConnectDialog::setProblem(const QString& problem) {
    workbench::setTone(*m_problem, workbench::Tone::Bad);
    m_problem->setText(problem);
    showButtons();
    resize(width(), std::max(height(), heightForWidth(width())));
}

void ConnectDialog::guarded(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        const QString reason = error.what();
        setProblem(reason.left(1).toUpper() + reason.mid(1));
    }
}

void ConnectDialog::proceed() {
    switch (m_page) {
    case Page::Server: submit(); break;
    case Page::Waiting: break;
    case Page::Characters: post(client::command::ChooseCharacter{{m_characters->chosen()}}); break;
    case Page::Creation: {
        net::CharacterCreate request = m_creationForm->request();
        m_patience.start();
        setProblem({});
        post(client::command::CreateCharacter{std::move(request)});
        break;
    }
    }
}

void ConnectDialog::goBack() {
    if (m_page == Page::Server || m_page == Page::Creation) {
        reject();
    } else if (m_keychainWait) {
        showServerForm({});
    } else {
        const bool loggingIn = m_attempt.has_value();
        backToLocalServer();
        if (loggingIn) {
            showServerForm({});
        }
    }
}

/// Escape, or the close box. Neither drops a connection that the server has accepted.
void ConnectDialog::reject() {
    if (m_page == Page::Creation) {
        setProblem({});
        askForCharacter();
        return;
    }
    const bool cameToNothing = m_attempt || (m_phase == client::Login::Phase::Closed && !m_played);
    m_keychainWait.reset();
    m_serverForm->clearPassword();
    QDialog::reject();
    if (cameToNothing) {
        backToLocalServer();
    }
}

} // namespace ps::panels
