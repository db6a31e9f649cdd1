#pragma once

#include "core/base/Location.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <thread>

namespace ps::workbench {
class Workbench;
}

namespace ps::shell {

/// Opens game data, the demo world, captures and recordings, and owns their part of the File menu.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(workbench::Workbench& bench, QWidget& window);
    ~Opener() override;

    /// Throws an Error that names the cause, and then what was open stays open.
    void openFolder(const QString& path, const std::optional<Location>& start = {});

    /// Returns at once. The world is generated on another thread if it is not cached, and `then` runs once it is open.
    void openDemo(const std::optional<Location>& start = {}, std::function<void()> then = {});

    /// A folder, a DAT file, a capture or a recording, whichever it is. Announces a failure.
    void openAny(const QString& path);

    /// For a start on the demo world: points to the user's own data, unless they have declined that.
    void offerGameData();

signals:
    // From the generating thread.
    void demoProgressed(float fraction);
    void demoFinished();

private:
    struct DemoRequest {
        std::optional<Location> start;
        std::function<void()> then;
    };

    struct Generated {
        QString folder;
        QString failure;
    };

    void addActions();
    void chooseFolder();
    void chooseFile();
    void generateDemo();
    void showDemoProgress(float fraction);
    void finishDemo();
    void dropDemoRequest();

    workbench::Workbench& m_bench;
    QWidget& m_window;
    std::optional<DemoRequest> m_demoRequest;
    std::thread m_generator;
    Generated m_generated; ///< The generating thread's until it is joined.
    std::atomic<bool> m_ending = false;
};

} // namespace ps::shell
