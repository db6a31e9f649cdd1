#pragma once

#include "views/workbench/Panel.h"

class QPlainTextEdit;

namespace ps::panels {

struct Extensions;

/// The log, and a line for commands.
class ConsolePanel : public workbench::Panel {
public:
    explicit ConsolePanel(workbench::Workbench& bench);

protected:
    void refresh() override;
    void changeEvent(QEvent* event) override;

private:
    void follow();

    QPlainTextEdit* m_output;
    bool m_following = true;        ///< Until the user scrolls up, and again at the next command.
    std::uint64_t m_shownLines = 0; ///< The number of the last one.
};

void addConsole(Extensions& extensions);

} // namespace ps::panels
