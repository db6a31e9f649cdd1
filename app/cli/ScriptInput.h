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
    explicit ScriptInput(const QString& path);

    bool lineByLine() const { return m_live.has_value(); }

    /// Gives the console the script or its next line, and processes Qt's events while it waits for one. False once
    /// there is no more, or after an interrupt. Throws Error for a bad line.
    bool feed(control::Console& console);

private:
    std::optional<LiveInput> m_live;
    std::optional<std::vector<std::string>> m_whole;
    int m_linesRead = 0;
};

} // namespace ps::app
