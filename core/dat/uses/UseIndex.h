#pragma once

#include "core/base/Bytes.h"
#include "core/dat/Verify.h"
#include "core/dat/uses/RecordRef.h"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <unordered_map>

namespace ps::dat {

class GameData;

/// A record that refers to another, directly or through others.
struct User {
    RecordRef record;
    DataId through;   ///< What it refers to itself, on a shortest way there. None if that is the record asked about.
    int distance = 1; ///< How many references that way has.
};

/// What an index could not look into. Any of it may use anything.
struct NotSearched {
    std::vector<VerifyFailure> damaged;                ///< By file, then by id.
    std::map<std::string_view, std::size_t> undecoded; ///< How many records of each type, wholly or in part.
};

struct IndexOptions {
    unsigned threads = 0; ///< Zero for one on each core.

    // Both are called on any of the threads; `progress` at most once for each hundredth.
    std::function<void(float fraction)> progress = {};
    std::function<bool()> cancelled = {};
};

/// For each record, those that refer to it. Once built it does not change, and any thread may use it.
///
/// A record uses what it is made of, and all that is made of in turn. One that only names another, as a cell does its
/// neighbour, is a user of that record but not of its parts.
class UseIndex {
public:
    enum class Reach { Direct, All };

    /// Reads every record. Nothing if it is cancelled.
    static std::optional<UseIndex> build(std::shared_ptr<const GameData> data, const IndexOptions& options = {});

    /// Each once, by RecordRef::key(), and never the record itself, which need not exist.
    std::vector<User> usersOf(RecordRef subject, Reach reach = Reach::All) const;

    /// Those that are made of it: the direct users, less those that only name it. By RecordRef::key().
    std::vector<User> madeOf(RecordRef part) const;
    bool isPartOfAny(RecordRef part) const { return m_using.contains(part.key()); }

    const NotSearched& notSearched() const { return m_notSearched; }
    std::size_t recordsSearched() const { return m_searched; }

    /// Of the lists, without the tables that find them.
    std::size_t byteCount() const;

private:
    /// Records in ascending order, each as its distance from the one before: about a byte for a cell.
    class RecordList {
    public:
        /// Not before the last, by file and then by id. The same again is ignored.
        void append(RecordRef record);
        std::vector<RecordRef> records() const;
        void trim() { m_steps.shrink_to_fit(); }
        std::size_t byteCount() const { return m_steps.size(); }

    private:
        Bytes m_steps;
        std::uint64_t m_last = 0;
    };
    using Lists = std::unordered_map<std::uint64_t, RecordList>; ///< By the key() of what is referred to.

    static std::vector<RecordRef> listed(const Lists& lists, RecordRef record);

    std::shared_ptr<const GameData> m_data;
    Lists m_using;
    Lists m_naming;
    NotSearched m_notSearched;
    std::size_t m_searched = 0;
};

} // namespace ps::dat
