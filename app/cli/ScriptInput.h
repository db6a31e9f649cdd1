#pragma once

#include "app/cli/LiveInput.h"

#include <QString>

#include <vector>

namespace ps::control {
class Console;
}

namespace ps::app {

/// A script from a file or from standard input. That comes a line at a time if its writer keeps it open.
class ScriptInput {
public:
    /// With no path, the script is empty. `alwaysByLine` does not wait to see whether standard input comes whole.
    ScriptInput(const std::optional<QString>& path, bool alwaysByLine);

    bool lineByLine() const { return m_live.has_value(); }
    bool finished() const { return !m_whole && (!m_live || m_live->finished()); }

    /// Gives the console the script, or its next line if one comes within a moment. False if it gave nothing. Throws
    /// Error for a bad line.
    bool feed(control::Console& console);

private:
    QString m_path; ///< Empty unless it is a file.
    std::optional<LiveInput> m_live;
    std::optional<std::vector<std::string>> m_whole;
    int m_linesRead = 0;
};

} // namespace ps::app
