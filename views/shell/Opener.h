#pragma once

#include "core/base/BackgroundJob.h"
#include "core/base/Location.h"
#include "views/panels/Extensions.h"

#include <QObject>
#include <QUrl>

#include <functional>

namespace ps::content {
struct Content;
}

namespace ps::workbench {
class Workbench;
struct OpenData;
} // namespace ps::workbench

namespace ps::shell {

/// Opens game data, the demo world, captures and recordings, and owns their part of the File menu.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(workbench::Workbench& bench, QWidget& window);

    /// Throws an Error that names the cause, and then what was open stays open.
    void openFolder(const QString& path, const std::optional<Location>& start = {});

    /// Returns at once. The world is generated on another thread if it is not cached, and `then` runs once it is open.
    void openDemo(const std::optional<Location>& start = {}, std::function<void()> then = {});

    /// A capture or a recording. An archive of several captures brings up a chooser. Throws an Error that names the
    /// cause.
    void openReplay(const QString& path);

    /// A folder, a DAT file, a capture or a recording, whichever it is. Announces a failure.
    void openAny(const QString& path);

    /// All of them, if a feature takes the first; otherwise that one, as openAny() does.
    void openDropped(const QList<QUrl>& urls);
    void setDroppedKinds(std::vector<panels::DroppedKind> kinds) { m_droppedKinds = std::move(kinds); }

    /// For the first data to be opened with. From then on, whatever content is open stays open with other data.
    void setFirstContent(std::shared_ptr<const content::Content> content) { m_firstContent = std::move(content); }

    /// For a start on the demo world: points to the user's own data, unless they have declined that.
    void offerGameData();

    /// Just before the window is first shown: gives the login a moment to get as far as its landblock, whose textures
    /// are then decoded while Qt shows the window. It handles events, so nothing that needs the window may be due.
    void logInAhead();

private:
    struct DemoRequest {
        std::optional<Location> start;
        std::function<void()> then;
    };

    void addActions();
    workbench::OpenData dataWithContent(const QString& path) const;
    QString likeliestFolder() const;
    void chooseFolder();
    void chooseFile();
    void showDemoProgress(float fraction);
    void finishDemo(const QString& folder);
    void failDemo(const QString& cause);
    void dropDemoRequest();

    workbench::Workbench& m_bench;
    QWidget& m_window;
    std::vector<panels::DroppedKind> m_droppedKinds;
    std::shared_ptr<const content::Content> m_firstContent;
    std::optional<DemoRequest> m_demoRequest;
    BackgroundJob m_generator;
};

/// What `path` names on disk: itself, or the archive of "many.zip/one.pcap". Empty if there is neither.
QString pathOnDisk(const QString& path);

} // namespace ps::shell
