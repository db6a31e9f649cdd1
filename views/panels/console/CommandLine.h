#pragma once

#include <QLineEdit>

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Runs what is typed. Up and Down go through earlier commands, and Tab completes.
class CommandLine : public QLineEdit {
public:
    explicit CommandLine(workbench::Workbench& bench);

protected:
    bool event(QEvent* event) override;

private:
    void submit();
    void recall(int steps);
    void complete();

    workbench::Workbench& m_bench;
    qsizetype m_recalled = -1; ///< How far back in the history; -1 is the line being written.
    QString m_draft;
};

} // namespace ps::panels
