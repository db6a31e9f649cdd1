#pragma once

#include <QFrame>

#include <functional>
#include <vector>

class QLineEdit;

namespace ps::workbench {
class ItemView;
class RowModel;
class Workbench;
} // namespace ps::workbench

namespace ps::shell {

/// Finds any action or bookmark by a few of its words, and runs it.
class CommandPalette : public QFrame {
public:
    CommandPalette(workbench::Workbench& bench, QWidget* window);

    void open();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Choice {
        QString text;
        QString place;
        QString keys;
        QString help;
        std::function<void()> run;
    };

    std::vector<Choice> allChoices() const;
    void search();
    void runCurrent();

    workbench::Workbench& m_bench;
    QLineEdit* m_query;
    workbench::RowModel* m_model;
    workbench::ItemView* m_list;
    std::vector<Choice> m_matches;
};

} // namespace ps::shell
