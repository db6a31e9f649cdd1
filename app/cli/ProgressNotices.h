#pragma once

#include "app/cli/Report.h"

#include <QElapsedTimer>

namespace ps::app {

/// Progress on standard error, at most every two seconds, so that quick work prints none. For one thread at a time.
class ProgressNotices {
public:
    ProgressNotices() { m_sinceNotice.start(); }

    void offer(std::string_view text) {
        constexpr qint64 interval = 2000; // milliseconds
        if (m_sinceNotice.hasExpired(interval)) {
            m_sinceNotice.restart();
            printNotice(text);
        }
    }

private:
    QElapsedTimer m_sinceNotice;
};

} // namespace ps::app
