#pragma once

#include "views/panels/connect/SavedServers.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace ps::panels {

/// Reads a Servers.xml from a file or an address, and adds the servers that the user ticks.
class ImportDialog : public QDialog {
public:
    ImportDialog(SavedServers& saved, QWidget* parent);

    void openFile(const QString& path);
    void accept() override;

private:
    void arrange();
    void chooseFile();
    void fetch();
    void showList(const net::ServerList& list);
    void showFailure(const QString& text);
    void showChoice();
    void tickAll();
    std::vector<net::ListedServer> ticked() const;

    SavedServers& m_saved;
    std::vector<net::ListedServer> m_servers; ///< By row.
    QLineEdit* m_address;
    QTreeWidget* m_table;
    QLabel* m_details;
    QLabel* m_status;
    QPushButton* m_all = nullptr;
    QPushButton* m_add = nullptr;
    std::unique_ptr<QObject> m_fetch; ///< Dropping it drops the download.
};

} // namespace ps::panels
