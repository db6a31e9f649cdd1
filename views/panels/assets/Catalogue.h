#pragma once

#include "core/dat/Entry.h"

#include <QStringList>

#include <span>
#include <vector>

namespace ps::dat {
class GameData;
}

namespace ps::panels {

/// What is called so outside the data: a dungeon's LandBlockInfo, or a weenie's model.
struct GivenName {
    dat::FileKind file = dat::FileKind::Portal;
    DataId id;
    QString text;
};

/// Every record of the open files, with the words by which it can be found.
struct Catalogue {
    /// The records of one type in one file.
    struct Group {
        dat::FileKind file = dat::FileKind::Portal;
        std::string_view type;
        std::size_t end = 0; ///< In `entries`.
    };

    struct Name {
        std::uint32_t entry = 0;
        QString text;
        bool inside = false; ///< It is text in the record, not what the record is called.
    };

    std::vector<dat::Entry> entries; ///< By group, then by id.
    std::vector<Group> groups;       ///< By file, then by the type's name.
    std::vector<Name> names;         ///< By entry.
    QStringList problems;            ///< Parts of a directory that could not be listed.

    /// In `entries`.
    std::optional<std::uint32_t> indexOf(dat::FileKind file, DataId id) const;
};

/// Walks every directory and reads the tables, so not for the GUI thread.
Catalogue catalogueOf(const dat::GameData& data, const std::vector<GivenName>& given);

/// What a search found, in the catalogue's order.
struct Matches {
    struct Match {
        std::uint32_t entry = 0;
        std::int32_t name = -1; ///< The one to show it by, if any.
    };

    std::vector<Match> all;
    std::vector<std::size_t> starts; ///< Of each group in `all`, and then its end.

    /// Of the groups from `first` up to `end`.
    std::span<const Match> in(std::size_t first, std::size_t end) const;
};

/// Each word must be in a record's id, its type or one of its names. After 0x, digits must begin the id.
Matches searchCatalogue(const Catalogue& catalogue, const QString& text);

} // namespace ps::panels
