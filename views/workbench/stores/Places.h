#pragma once

#include "core/base/Location.h"
#include "views/workbench/stores/JsonStore.h"

#include <vector>

namespace ps::workbench {

struct Bookmark {
    QString name;
    Location location;

    bool operator==(const Bookmark&) const = default;
};

/// The user's bookmarks. Each data folder has its own, since an id means another place in other data.
class Bookmarks {
public:
    Bookmarks(const QString& path, ProblemHandler onProblem) : m_store(path, 1, std::move(onProblem)) {}

    std::vector<Bookmark> in(const QString& dataFolder) const;

    /// Replaces one of the same name.
    void add(const QString& dataFolder, const Bookmark& bookmark);
    void remove(const QString& dataFolder, const QString& name);

private:
    JsonStore m_store;
};

enum class RecentKind { Folder, File, Place, ConsoleCommand };

/// What the user had open and where they were, newest first.
class Recents {
public:
    Recents(const QString& path, ProblemHandler onProblem) : m_store(path, 1, std::move(onProblem)) {}

    static int capacity(RecentKind kind) { return kind == RecentKind::ConsoleCommand ? 200 : 10; }

    QStringList list(RecentKind kind) const;
    void add(RecentKind kind, const QString& entry);
    void clear(RecentKind kind);

    std::optional<Location> lastPlaceIn(const QString& dataFolder) const;
    void setLastPlaceIn(const QString& dataFolder, const Position& position);

private:
    JsonStore m_store;
};

} // namespace ps::workbench
