#include "views/panels/connect/ImportDialog.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace ps::panels {

ImportDialog::ImportDialog(SavedServers& saved, QWidget* parent)
    : QDialog(parent),
      m_saved(saved),
      m_address(new QLineEdit(qstr(net::communityServerList))),
      m_table(new QTreeWidget),
      m_details(workbench::plainLabel()),
      m_status(workbench::plainLabel("Nothing is fetched until you press Fetch. Anyone can add a server to the "
                                     "community's list, so give each a password that you use nowhere else.",
                                     workbench::LabelStyle::Muted)) {
    setWindowTitle("Import Servers");
    arrange();
    connect(m_table, &QTreeWidget::itemChanged, this, &ImportDialog::showChoice);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &ImportDialog::showChoice);
    showChoice();
}

void ImportDialog::arrange() {
    auto* download = new QPushButton("&Fetch");
    auto* file = new QPushButton("&Open File…");
    auto* buttons = new QDialogButtonBox;
    m_all = buttons->addButton("Tick &All", QDialogButtonBox::ResetRole);
    m_add = buttons->addButton("Add", QDialogButtonBox::AcceptRole);
    for (QPushButton* button :
         {download, file, m_all, m_add, buttons->addButton("Cancel", QDialogButtonBox::RejectRole)}) {
        button->setAutoDefault(false);
    }
    download->setObjectName("fetch");
    m_all->setObjectName("tickAll");
    m_add->setObjectName("addServers");
    m_address->setObjectName("listAddress");
    m_address->setAccessibleName("Address of the list");
    m_address->setCursorPosition(0);
    m_status->setObjectName("importStatus");
    m_table->setHeaderLabels({"Name", "Emulator", "Type", "Status", "Address"});
    m_table->setRootIsDecorated(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (QLabel* label : {m_details, m_status}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setFixedHeight((label == m_details ? 4 : 3) * fontMetrics().lineSpacing());
    }

    auto* sources = new QHBoxLayout;
    sources->addWidget(m_address, 1);
    sources->addWidget(download);
    sources->addWidget(file);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->addLayout(sources);
    column->addWidget(m_table, 1);
    column->addWidget(m_details);
    column->addWidget(m_status);
    column->addWidget(buttons);
    resize(110 * fontMetrics().averageCharWidth(), 32 * fontMetrics().lineSpacing());

    connect(download, &QPushButton::clicked, this, &ImportDialog::fetch);
    connect(file, &QPushButton::clicked, this, &ImportDialog::chooseFile);
    connect(m_all, &QPushButton::clicked, this, &ImportDialog::tickAll);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ImportDialog::chooseFile() {
    auto* chooser = new QFileDialog(this, "Open a List of Servers", {}, "Lists of servers (*.xml);;All files (*)");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &ImportDialog::openFile);
    chooser->open();
}

void ImportDialog::openFile(const QString& path) {
    m_fetch.reset();
    try {
        showList(net::readServerList(path));
    } catch (const Error& error) {
        showFailure(qformat("Cannot import {}: {}.", QFileInfo(path).fileName(), error.what()));
    }
}

void ImportDialog::fetch() {
    const auto fail = [this](const std::string& reason) { showFailure(qformat("Cannot fetch the list: {}.", reason)); };
    m_fetch = std::make_unique<QObject>();
    workbench::setTone(*m_status, workbench::Tone::Muted);
    m_status->setText("Fetching the list…");
    try {
        net::fetchServerList(
            m_address->text(), *m_fetch, [this](const net::ServerList& list) { showList(list); }, fail);
    } catch (const Error& error) {
        fail(error.what());
    }
}

void ImportDialog::showList(const net::ServerList& list) {
    m_table->clear();
    m_servers = list.servers;
    const std::vector<net::ListedServer> known = m_saved.imported();
    for (const net::ListedServer& server : m_servers) {
        auto* row = new QTreeWidgetItem(
            {qstr(server.name), qstr(server.emulator), qstr(server.type), qstr(server.status), qstr(server.address)});
        const bool added = std::ranges::find(known, server.address, &net::ListedServer::address) != known.end();
        row->setCheckState(0, added ? Qt::Checked : Qt::Unchecked);
        row->setDisabled(added);
        m_table->addTopLevelItem(row);
    }
    QString text = qformat("The list has {}. Tick those to add.", counted(std::ssize(m_servers), "server"));
    if (!list.skipped.empty()) {
        text += qformat("\n{} could not be used, such as {}.", list.skipped.size(), list.skipped.front());
    }
    workbench::setTone(*m_status, workbench::Tone::Muted);
    m_status->setText(text);
    showChoice();
}

void ImportDialog::showFailure(const QString& text) {
    workbench::setTone(*m_status, workbench::Tone::Bad);
    m_status->setText(text);
}

void ImportDialog::showChoice() {
    const int row = m_table->indexOfTopLevelItem(m_table->currentItem());
    m_details->setText(row < 0 ? QString()
                               : qformat("{}\n{}", m_servers.at(row).description, m_servers.at(row).website).trimmed());
    const auto count = std::ssize(ticked());
    m_add->setText(count == 0 ? QString("Add") : qformat("Add {}", counted(count, "Server")));
    m_add->setEnabled(count > 0);
    m_all->setEnabled(!m_servers.empty());
}

void ImportDialog::tickAll() {
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        m_table->topLevelItem(row)->setCheckState(0, Qt::Checked);
    }
}

std::vector<net::ListedServer> ImportDialog::ticked() const {
    std::vector<net::ListedServer> chosen;
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        if (const QTreeWidgetItem* item = m_table->topLevelItem(row);
            !item->isDisabled() && item->checkState(0) == Qt::Checked) {
            chosen.push_back(m_servers.at(row));
        }
    }
    return chosen;
}

void ImportDialog::accept() {
    m_saved.addImported(ticked());
    QDialog::accept();
}

} // namespace ps::panels
