#include "views/panels/connect/ServerForm.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/net/CredentialWarnings.h"
#include "views/panels/connect/ImportDialog.h"
#include "views/workbench/widgets/Labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ps::panels {

ServerForm::ServerForm(SavedServers& saved)
    : m_saved(saved),
      m_choice(new QComboBox),
      m_forget(new QPushButton("Forget")),
      m_address(new QLineEdit),
      m_account(new QLineEdit),
      m_password(new QLineEdit),
      m_remember(new QCheckBox("&Remember the password in the system keychain")),
      m_note(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    m_choice->setObjectName("savedServers");
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(24);
    m_forget->setObjectName("forget");
    m_forget->setAutoDefault(false);
    m_forget->setToolTip("Remove this server from the list, and its password from the keychain");
    m_address->setObjectName("server");
    m_address->setPlaceholderText(qformat("host or host:port ({} unless told)", net::defaultPort));
    m_account->setObjectName("account");
    m_password->setObjectName("password");
    m_password->setEchoMode(QLineEdit::Password);
    m_remember->setObjectName("remember");
    m_note->setObjectName("serverNote");
    m_note->setWordWrap(true);

    auto* importer = new QPushButton("&Import…");
    importer->setObjectName("importServers");
    importer->setAutoDefault(false);
    importer->setToolTip("Add servers from the community's Servers.xml");
    connect(importer, &QPushButton::clicked, this, &ServerForm::importServers);

    auto* savedRow = new QHBoxLayout;
    savedRow->addWidget(m_choice, 1);
    savedRow->addWidget(m_forget);
    savedRow->addWidget(importer);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow("Saved", savedRow);
    form->addRow("&Server", m_address);
    form->addRow("&Account", m_account);
    form->addRow("&Password", m_password);
    form->addRow(QString(), m_remember);
    form->addRow(m_note);

    connect(m_choice, &QComboBox::activated, this, [this](int row) {
        fill(serverInRow(row));
        focusFirstGap();
    });
    connect(m_forget, &QPushButton::clicked, this, &ServerForm::forgetChosen);
    connect(m_address, &QLineEdit::textChanged, this, &ServerForm::matchSaved);
    connect(m_account, &QLineEdit::textChanged, this, &ServerForm::matchSaved);
    connect(m_account, &QLineEdit::textChanged, this, &ServerForm::showNote);
    connect(m_password, &QLineEdit::textChanged, this, &ServerForm::showNote);
}

void ServerForm::refresh(const QString& dataName) {
    m_advice = qformat("The server must use the DAT files that are open, or patch them: {}. Most servers make an "
                       "account at its first login. The game sends passwords unencrypted, so use one that you "
                       "use nowhere else.",
                       dataName);
    showNote();
    listSaved();
    if (m_address->text().isEmpty() && !m_listed.empty()) {
        fill(m_listed.front());
    }
}

void ServerForm::listSaved() {
    m_listed = m_saved.list();
    m_choice->clear();
    for (const SavedServer& server : m_listed) {
        m_choice->addItem(server.title());
    }
    m_imported = m_saved.imported();
    for (const net::ListedServer& server : m_imported) {
        m_choice->addItem(
            qformat("{} ({}{}{})", server.name, server.emulator, server.emulator.empty() ? "" : ", ", server.address));
    }
    m_choice->addItem("New server");
    matchSaved();
}

void ServerForm::fill(const SavedServer& server) {
    m_address->setText(server.address.host.empty() ? QString() : qstr(server.address));
    m_account->setText(qstr(server.account));
    m_remember->setChecked(m_saved.hasPassword(server));
    clearPassword();
}

void ServerForm::clearPassword() {
    m_password->setText({}); // clear() could be undone
}

void ServerForm::focusFirstGap() {
    QLineEdit* gap = m_account->text().isEmpty() ? m_account : m_password;
    (m_address->text().isEmpty() ? m_address : gap)->setFocus();
    m_password->selectAll();
}

void ServerForm::importServers() {
    auto* dialog = new ImportDialog(m_saved, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this] {
        const auto firstNew = static_cast<int>(m_listed.size() + m_imported.size());
        listSaved();
        fill(serverInRow(firstNew));
        focusFirstGap();
    });
    dialog->open();
}

/// An imported one has no account, so that no login goes to it unless the user types one.
SavedServer ServerForm::serverInRow(int row) const {
    const auto importedRow = row - std::ssize(m_listed);
    if (importedRow < 0) {
        return m_listed.at(row);
    }
    return importedRow < std::ssize(m_imported) ? SavedServer{m_imported[importedRow].address, {}} : SavedServer{};
}

void ServerForm::forgetChosen() {
    if (const SavedServer chosen = serverInRow(m_choice->currentIndex());
        m_choice->currentIndex() < std::ssize(m_listed)) {
        m_saved.remove(chosen);
    } else {
        m_saved.removeImported(chosen.address);
    }
    fill({});
    listSaved();
}

/// Shows which saved server, if any, the fields name.
void ServerForm::matchSaved() {
    const QString address = m_address->text().trimmed().toLower();
    const QString whole = address.contains(':') ? address : qformat("{}:{}", address, net::defaultPort);
    const auto imported = std::ranges::find(m_imported, whole, [](const auto& server) { return qstr(server.address); });
    const auto named = std::ranges::find_if(m_listed, [&](const SavedServer& saved) {
        return (m_account->text().trimmed() + '@' + whole).toLower() == qstr(saved.key());
    });
    const bool isSaved = named != m_listed.end();
    m_choice->setCurrentIndex(
        static_cast<int>(named - m_listed.begin() + (isSaved ? 0 : imported - m_imported.begin())));
    m_forget->setEnabled(isSaved || imported != m_imported.end());
    m_password->setPlaceholderText(isSaved && m_saved.hasPassword(*named) ? "In the keychain" : "");
}

/// Text that cannot be sent gets only a warning, since a server may have an account that was made with those question
/// marks.
void ServerForm::showNote() {
    const std::string account = m_account->text().trimmed().toStdString();
    const QString warning = qformat("{}\n{}", net::accountWarning(account), net::passwordWarning(password())).trimmed();
    m_note->setText(warning.isEmpty() ? m_advice : warning);
    workbench::setTone(*m_note, warning.isEmpty() ? workbench::Tone::Muted : workbench::Tone::Warning);
    if (QWidget* const dialog = window(); isVisible()) {
        dialog->resize(dialog->width(), std::max(dialog->height(), dialog->heightForWidth(dialog->width())));
    }
}

SavedServer ServerForm::server() const {
    if (m_address->text().trimmed().isEmpty() || m_account->text().trimmed().isEmpty()) {
        throw Error("Name the server and the account.");
    }
    return {net::parseServerAddress(m_address->text().toStdString()), m_account->text().trimmed().toStdString()};
}

std::string ServerForm::password() const {
    return m_password->text().toStdString();
}

bool ServerForm::remembers() const {
    return m_remember->isChecked();
}

} // namespace ps::panels
