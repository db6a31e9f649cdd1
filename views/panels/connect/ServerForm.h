#pragma once

#include "views/panels/connect/SavedServers.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace ps::panels {

/// Where to log in, and as whom.
class ServerForm : public QWidget {
public:
    explicit ServerForm(SavedServers& saved);

    /// Reads the saved servers again, and fills an empty form with the latest.
    void refresh(const QString& dataName);

    /// Also clears the password.
    void fill(const SavedServer& server);
    void clearPassword();
    void focusFirstGap();

    /// Throws an Error that says which field is wrong.
    SavedServer server() const;
    std::string password() const;
    bool remembers() const;

private:
    void listSaved();
    void importServers();
    SavedServer serverInRow(int row) const;
    void forgetChosen();
    void matchSaved();
    void showNote();

    SavedServers& m_saved;
    std::vector<SavedServer> m_listed;
    std::vector<net::ListedServer> m_imported; ///< In the rows after those.
    QComboBox* m_choice;
    QPushButton* m_forget;
    QLineEdit* m_address;
    QLineEdit* m_account;
    QLineEdit* m_password;
    QCheckBox* m_remember;
    QLabel* m_note;
    QString m_advice; ///< What the note says unless it warns.
};

} // namespace ps::panels
