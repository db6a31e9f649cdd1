#pragma once

#include "views/workbench/look/Theme.h"

#include <QObject>

#include <deque>

namespace ps::workbench {

/// What the console shows: commands, their answers, chat, warnings. Keeps the latest lines only.
class Log : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t capacity = 5000;

    struct Line {
        std::uint64_t number = 0; ///< From 1.
        QString text;
        Tone tone = Tone::Plain;
        std::int64_t event = 0; ///< The one of the present session that it tells of, if any.
    };

    const std::deque<Line>& lines() const { return m_lines; }

    void add(const QString& text, Tone tone = Tone::Plain, std::int64_t event = 0) {
        m_lines.push_back({m_lines.empty() ? 1 : m_lines.back().number + 1, text, tone, event});
        if (m_lines.size() > capacity) {
            m_lines.pop_front();
        }
        emit grew();
    }

    /// For the end of a session. The lines stay.
    void forgetEvents() {
        for (Line& line : m_lines) {
            line.event = 0;
        }
    }

signals:
    void grew();

private:
    std::deque<Line> m_lines;
};

} // namespace ps::workbench
