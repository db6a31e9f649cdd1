#pragma once

#include "views/workbench/Log.h"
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

    /// Whether it tells of what a replay has yet to reach, which is so after going back.
    bool isAhead(const workbench::Log::Line& line) const;
    std::ptrdiff_t linesAhead() const;

    QPlainTextEdit* m_output;
    bool m_following = true;         ///< Until the user scrolls up, and again at the next command.
    std::uint64_t m_shownLines = 0;  ///< The number of the last one.
    std::ptrdiff_t m_linesAhead = 0; ///< At the last refresh.
};

void addConsole(Extensions& extensions);

} // namespace ps::panels
