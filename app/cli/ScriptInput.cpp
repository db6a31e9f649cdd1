#include "app/cli/ScriptInput.h"

#include "core/base/Files.h"
#include "core/control/Console.h"

#include <array>
#include <cstdio>
#include <utility>

namespace ps::app {

ScriptInput::ScriptInput(const std::optional<QString>& path, bool alwaysByLine) {
    if (!path) {
        m_whole.emplace();
    } else if (*path != "-") {
        m_path = *path;
        m_whole = textLines(readFile(*path));
    } else if (m_live.emplace(); !alwaysByLine && m_live->comesWhole()) {
        m_whole.emplace();
        while (std::optional<std::string> line = m_live->nextLine({})) {
            m_whole->push_back(std::move(*line));
        }
        m_live.reset();
    }
}

bool ScriptInput::feed(control::Console& console) {
    if (const std::optional<std::vector<std::string>> lines = std::exchange(m_whole, std::nullopt)) {
        console.runScript(*lines, 1, m_path);
        return true;
    }
    std::fflush(stdout);
    const std::optional<std::string> line = m_live ? m_live->nextLine(std::chrono::milliseconds(10)) : std::nullopt;
    if (line) {
        console.runScript(std::array{*line}, ++m_linesRead);
    }
    return line.has_value();
}

} // namespace ps::app
