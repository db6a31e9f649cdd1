#pragma once

#include "core/base/BackgroundJob.h"

#include <QStringList>
#include <QTimer>

#include <memory>

class QAction;
class QWidget;

namespace ps::content {
struct Content;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

class FindingsPanel;
class MapPanel;
class Reloader;
struct Extensions;

/// Opens and closes a server's content, and offers to read it again when its files change.
class ContentOpener : public QObject {
    Q_OBJECT

public:
    ContentOpener(workbench::Workbench& bench, Reloader& reloader, QWidget& parent);

    /// Reads folders and files in the background, and then restarts the local server with them, in place of any other
    /// content. Announces a failure.
    void open(const QStringList& paths);
    void close();

    /// Looks at the files now, and not at the next regular look.
    void checkFiles();

private:
    void addActions();
    void chooseFolder();
    void chooseFiles();
    QString lastFolder() const;
    void showProgress(float fraction);
    void cancel();
    void takeUp(std::shared_ptr<const content::Content> content);
    void followSession();
    void scheduleCheck();
    void offerReload();

    workbench::Workbench& m_bench;
    Reloader& m_reloader;
    QWidget& m_parent;
    QAction* m_close = nullptr;
    QTimer m_nextCheck; ///< A world has more files than the system would watch.
    bool m_offered = false;
    BackgroundJob m_reader;
    BackgroundJob m_checker;
};

void addServerContent(Extensions& extensions, Reloader& reloader, FindingsPanel& findings, MapPanel& map);

} // namespace ps::panels
