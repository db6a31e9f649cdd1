#include "views/panels/connect/ServerForm.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/net/CredentialWarnings.h"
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

    auto* savedRow = new QHBoxLayout;
    savedRow->addWidget(m_choice, 1);
    savedRow->addWidget(m_forget);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow("Saved", savedRow);
    form->addRow("&Server", m_address);
    form->addRow("&Account", m_account);
    form->addRow("&Password", m_password);
    form->addRow(QString(), m_remember);
    form->addRow(m_note);

    connect(m_choice, &QComboBox::activated, this, [this](int row) {
        fill(row < std::ssize(m_listed) ? m_listed[row] : SavedServer{});
        focusFirstGap();
    });
    connect(m_forget, &QPushButton::clicked, this, &ServerForm::forgetChosen);
    connect(m_address, &QLineEdit::textChanged, this, &ServerForm::matchSaved);
    connect(m_account, &QLineEdit::textChanged, this, &ServerForm::matchSaved);
    connect(m_account, &QLineEdit::textChanged, this, &ServerForm::showNote);
    connect(m_password, &QLineEdit::textChanged, this, &ServerForm::showNote);
}

void ServerForm::refresh(const QString& dataName) {
    m_advice = qformat("The server must use the same DAT files as those open now: {}. Most servers make an "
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

void ServerForm::forgetChosen() {
    m_saved.remove(m_listed.at(m_choice->currentIndex()));
    fill({});
    listSaved();
}

/// Shows which saved server, if any, the fields name.
void ServerForm::matchSaved() {
    const auto named = std::ranges::find_if(m_listed, [this](const SavedServer& saved) {
        const QString address = m_address->text().trimmed();
        const QString whole = address.contains(':') ? address : qformat("{}:{}", address, net::defaultPort);
        return (m_account->text().trimmed() + '@' + whole).toLower() == qstr(saved.key());
    });
    const bool isSaved = named != m_listed.end();
    m_choice->setCurrentIndex(static_cast<int>(named - m_listed.begin()));
    m_forget->setEnabled(isSaved);
    m_password->setPlaceholderText(isSaved && m_saved.hasPassword(*named) ? "In the keychain" : "");
}

/// Text that cannot be sent gets only a warning, since a server may have an account that was made with those question
/// marks.
void ServerForm::showNote() {
    const std::string account = m_account->text().trimmed().toStdString();
    const QString warning = qformat("{}\n{}", net::accountWarning(account), net::passwordWarning(password())).trimmed();
    m_note->setText(warning.isEmpty() ? m_advice : warning);
    m_note->setStyleSheet(warning.isEmpty() ? QString()
                                            : "color: " + workbench::colourOf(workbench::Tone::Warning).name());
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
