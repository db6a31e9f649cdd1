#pragma once

#include "core/content/Content.h"
#include "core/content/tables/Schema.h"

#include <set>

namespace ps::content {

struct TableRow {
    std::vector<double> numbers; ///< One for each of the schema's columns, with NaN for NULL.
    std::string text;            ///< The value of its text column, if it has one.
    SourceLine source;

    /// Zero for NULL.
    std::uint32_t id(std::size_t column) const;
};

/// One test of a WHERE clause.
struct Condition {
    enum class Test : std::uint8_t { OneOf, NoneOf, Less, AtMost, More, AtLeast };

    std::size_t column = 0;
    Test test = Test::OneOf;
    std::vector<double> numbers;
    std::vector<std::string> texts; ///< In their place, for a text column.
};

/// As much of the server's database as content needs, for the files to be played into in order.
class Database {
public:
    using Key = std::pair<std::uint32_t, std::uint32_t>;
    using Rows = std::map<Key, TableRow>;

    /// What becomes of a row whose key is taken. `Insert` replaces another file's row, and refuses its own file's.
    enum class OnDuplicate : std::uint8_t { Insert, Replace, Ignore, Update };

    /// `name` is the path below the folder that was named. A later file of that name excuses this one's faults.
    void beginFile(const std::string& path, const std::string& name);
    SourceLine lineAt(int line) const { return {m_file, line}; }

    /// Gives the last column of the row's key. Throws an Error for a value that does not fit, or a duplicate.
    std::uint32_t insert(Table table, TableRow row, OnDuplicate onDuplicate = OnDuplicate::Insert);

    /// The keys of the rows that pass every test.
    std::vector<Key> select(Table table, std::span<const Condition> conditions) const;

    /// Deletes them, with what belongs to them.
    void remove(Table table, std::span<const Condition> conditions);

    /// Puts `row` in the place of the one with that key. Throws as insert() does.
    void update(Table table, Key key, TableRow row);

    /// Notes a row that cannot be used, until a later file replaces what it is about.
    void refuse(UnreadableRow row);

    const Rows& rows(Table table) const { return m_tables[static_cast<std::size_t>(table)]; }
    std::vector<UnreadableRow> refused() const;

private:
    enum class Subject : std::uint8_t { Weenie, Instance, Landblock };

    struct Refusal {
        UnreadableRow row;
        std::size_t file = 0;
    };

    Rows& edit(Table table) { return m_tables[static_cast<std::size_t>(table)]; }
    void store(Table table, Key key, TableRow row);
    void eraseAlone(Table table, Key key);
    void erase(Table table, Key key);
    std::optional<std::vector<Key>> lookUp(Table table, const Condition& condition) const;
    bool isSuperseded(const Refusal& refusal) const;

    std::vector<Rows> m_tables = std::vector<Rows>(allSchemas().size());
    std::vector<std::uint32_t> m_highestId = std::vector<std::uint32_t>(allSchemas().size());
    std::set<Key> m_landblockGuids;

    std::shared_ptr<const std::string> m_file;
    std::vector<std::string> m_fileNames;
    std::map<std::string, std::size_t> m_lastFileNamed;
    std::map<std::pair<Subject, std::uint32_t>, std::size_t> m_lastFileToReplace;
    std::vector<Refusal> m_refusals;
};

} // namespace ps::content
