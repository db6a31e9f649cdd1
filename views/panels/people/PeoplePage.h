#pragma once

#include "core/client/play/character/Options.h"
#include "views/workbench/widgets/Models.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace ps::client {
struct ClientState;
}

namespace ps::workbench {
class ItemView;
class Workbench;
} // namespace ps::workbench

namespace ps::panels {

/// One tab of the People panel: a heading, a list, and under it the controls, which work only in a live session.
class PeoplePage : public QWidget {
public:
    void refresh(const client::ClientState& state);

protected:
    PeoplePage(workbench::Workbench& bench, std::vector<workbench::Column> columns);

    /// Sets the heading and the rows, and shows or enables the controls. Also called when another row is chosen.
    virtual void present(const client::ClientState& state) = 0;

    void setContents(const QString& heading, std::vector<workbench::Row> rows);

    /// The key of the chosen row; zero if there is none.
    std::uint64_t chosenKey() const;
    ObjectId chosenPlayer() const { return ObjectId(static_cast<std::uint32_t>(chosenKey())); }

    void post(const client::Command& command) const;

    /// The controls that follow go side by side in a new row, which is returned.
    QWidget* addRow();
    QPushButton* addButton(const QString& text, const std::function<void()>& press);

    /// With a menu of the players nearby to whom the verb can be done.
    QPushButton* addVerbButton(const QString& text, std::string_view verb);

    /// With a button. `submit` gets what was typed, unless that is nothing.
    void addEntry(const QString& placeholder, const QString& button,
                  const std::function<void(const std::string&)>& submit);

    /// `toggled` is for clicks alone.
    QCheckBox* addCheckBox(const QString& text, const std::function<void(bool)>& toggled);

    /// Ticked while the option is as `ticked` says.
    void addOption(const QString& text, client::CharacterOption option, bool ticked = true);

    workbench::Workbench& bench() const { return m_bench; }

private:
    struct OptionBox {
        QCheckBox* box;
        client::CharacterOption option;
        bool ticked;
    };

    workbench::Workbench& m_bench;
    QLabel* m_heading;
    workbench::RowModel* m_model;
    workbench::ItemView* m_list;
    QWidget* m_controls;
    QBoxLayout* m_row = nullptr;
    std::vector<OptionBox> m_options;
};

// The caller takes ownership.
PeoplePage* makeFellowshipPage(workbench::Workbench& bench);
PeoplePage* makeFriendsPage(workbench::Workbench& bench);
PeoplePage* makeAllegiancePage(workbench::Workbench& bench);
PeoplePage* makeChatPage(workbench::Workbench& bench);

} // namespace ps::panels
