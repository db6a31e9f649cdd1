#include "views/workbench/stores/Places.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"

#include <QJsonArray>

#include <array>

namespace ps::workbench {
namespace {

std::optional<Location> storedLocation(const QJsonValue& text) {
    try {
        return parseLocation(text.toString().toStdString());
    } catch (const Error&) {
        return std::nullopt;
    }
}

QString bookmarksKey(const QString& dataFolder) {
    return "in " + dataFolder;
}

QString lastPlaceKey(const QString& dataFolder) {
    return "last place in " + dataFolder;
}

QString recentsKey(RecentKind kind) {
    constexpr std::array keys{"folders", "files", "places", "commands"};
    return keys[static_cast<std::size_t>(kind)];
}

QJsonArray withoutBookmark(const QJsonArray& entries, const QString& name) {
    QJsonArray kept;
    for (const auto& entry : entries) {
        if (entry.toObject().value("name").toString().compare(name, Qt::CaseInsensitive) != 0) {
            kept.append(entry);
        }
    }
    return kept;
}

} // namespace

std::vector<Bookmark> Bookmarks::in(const QString& dataFolder) const {
    std::vector<Bookmark> bookmarks;
    for (const auto& value : m_store.value(bookmarksKey(dataFolder)).toArray()) {
        const QJsonObject entry = value.toObject();
        if (const auto location = storedLocation(entry["location"])) {
            bookmarks.push_back({entry["name"].toString(), *location});
        }
    }
    return bookmarks;
}

void Bookmarks::add(const QString& dataFolder, const Bookmark& bookmark) {
    m_store.reload();
    QJsonArray entries = withoutBookmark(m_store.value(bookmarksKey(dataFolder)).toArray(), bookmark.name);
    entries.append(QJsonObject{{"name", bookmark.name}, {"location", qstr(bookmark.location)}});
    m_store.setValue(bookmarksKey(dataFolder), entries);
}

void Bookmarks::remove(const QString& dataFolder, const QString& name) {
    m_store.reload();
    const QString key = bookmarksKey(dataFolder);
    m_store.setValue(key, withoutBookmark(m_store.value(key).toArray(), name));
}

QStringList Recents::list(RecentKind kind) const {
    return m_store.value(recentsKey(kind)).toVariant().toStringList();
}

void Recents::add(RecentKind kind, const QString& entry) {
    m_store.reload();
    QStringList entries = list(kind);
    entries.removeAll(entry);
    entries.prepend(entry);
    m_store.setValue(recentsKey(kind), QJsonArray::fromStringList(entries.mid(0, capacity(kind))));
}

void Recents::clear(RecentKind kind) {
    m_store.setValue(recentsKey(kind), QJsonValue::Undefined);
}

std::optional<Location> Recents::lastPlaceIn(const QString& dataFolder) const {
    return storedLocation(m_store.value(lastPlaceKey(dataFolder)));
}

void Recents::setLastPlaceIn(const QString& dataFolder, const Position& position) {
    m_store.setValue(lastPlaceKey(dataFolder), qstr(position));
}

} // namespace ps::workbench
