#include "core/content/tables/Database.h"

#include "core/base/Error.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ps::content {
namespace {

constexpr double largestId = std::numeric_limits<std::uint32_t>::max();

bool fitsId(double number) {
    return number >= 0 && number <= largestId;
}

void checkValues(const Schema& schema, TableRow& row) {
    for (std::size_t i = 0; i < schema.columns.size(); ++i) {
        const Column& each = schema.columns[i];
        double& number = row.numbers[i];
        if (std::isnan(number)) {
            if (!each.fallback || !std::isnan(*each.fallback)) {
                throw Error("{} has no value", each.name);
            }
        } else if (each.type == Column::Type::Id || each.type == Column::Type::Integer) {
            number = std::round(number);
            if (!fitsId(each.type == Column::Type::Id ? number : std::abs(number))) {
                throw Error("{} is out of range for {}", number, each.name);
            }
        }
    }
}

Database::Key keyOf(const Schema& schema, const TableRow& row) {
    return {row.id(0), schema.keyColumns == 2 ? row.id(1) : 0};
}

bool passes(const TableRow& row, const Condition& condition) {
    const double number = row.numbers[condition.column];
    const auto isListed = [&] {
        return std::ranges::count(condition.numbers, number) + std::ranges::count(condition.texts, row.text) > 0;
    };
    switch (condition.test) {
    case Condition::Test::OneOf: return isListed();
    case Condition::Test::NoneOf: return !std::isnan(number) && !isListed();
    case Condition::Test::Less: return number < condition.numbers.at(0);
    case Condition::Test::AtMost: return number <= condition.numbers.at(0);
    case Condition::Test::More: return number > condition.numbers.at(0);
    case Condition::Test::AtLeast: return number >= condition.numbers.at(0);
    }
    return false;
}

std::vector<Database::Key> keysUnder(const Database::Rows& rows, std::uint32_t first) {
    std::vector<Database::Key> keys;
    for (auto row = rows.lower_bound({first, 0}); row != rows.end() && row->first.first == first; ++row) {
        keys.push_back(row->first);
    }
    return keys;
}

std::set<std::uint32_t> idsListed(const Condition& condition) {
    std::set<std::uint32_t> ids;
    for (const double number : condition.numbers) {
        if (fitsId(number)) {
            ids.insert(static_cast<std::uint32_t>(number));
        }
    }
    return ids;
}

} // namespace

std::uint32_t TableRow::id(std::size_t column) const {
    return fitsId(numbers[column]) ? static_cast<std::uint32_t>(numbers[column]) : 0;
}

void Database::beginFile(const std::string& path, const std::string& name) {
    m_file = std::make_shared<const std::string>(path);
    m_fileNames.push_back(name);
    m_lastFileNamed[name] = m_fileNames.size();
}

std::uint32_t Database::insert(Table table, TableRow row, OnDuplicate onDuplicate) {
    const Schema& schema = schemaOf(table);
    const std::size_t idColumn = schema.keyColumns - 1;
    std::uint32_t& highest = m_highestId[static_cast<std::size_t>(table)];
    if (schema.countsUp && (std::isnan(row.numbers[idColumn]) || row.numbers[idColumn] == 0)) {
        row.numbers[idColumn] = highest + 1.0;
    }
    checkValues(schema, row);
    const std::uint32_t id = row.id(idColumn);
    highest = std::max(highest, id);

    const Key key = keyOf(schema, row);
    if (const auto taken = rows(table).find(key); taken != rows(table).end()) {
        if (onDuplicate == OnDuplicate::Ignore) {
            return id;
        }
        if (onDuplicate == OnDuplicate::Insert && taken->second.source.file == m_file) {
            throw Error("line {} already has this {}, and the database takes only one", taken->second.source.line,
                        schema.columns[idColumn].name);
        }
        if (onDuplicate == OnDuplicate::Update) {
            eraseAlone(table, key);
        } else {
            erase(table, key);
        }
    }
    if (table == Table::Weenie || table == Table::Instance) {
        m_lastFileToReplace[{table == Table::Weenie ? Subject::Weenie : Subject::Instance, id}] = m_fileNames.size();
    }
    store(table, key, std::move(row));
    return id;
}

std::vector<Database::Key> Database::select(Table table, std::span<const Condition> conditions) const {
    const auto passesAll = [conditions](const TableRow& row) {
        return std::ranges::all_of(conditions, [&row](const Condition& each) { return passes(row, each); });
    };
    for (const Condition& condition : conditions) {
        if (auto keys = lookUp(table, condition)) {
            std::erase_if(*keys, [&](const Key& key) { return !passesAll(rows(table).at(key)); });
            return std::move(*keys);
        }
    }
    std::vector<Key> keys;
    for (const auto& [key, row] : rows(table)) {
        if (passesAll(row)) {
            keys.push_back(key);
        }
    }
    return keys;
}

void Database::remove(Table table, std::span<const Condition> conditions) {
    for (const Key& key : select(table, conditions)) {
        erase(table, key);
    }
    if (conditions.size() != 1 || conditions[0].test != Condition::Test::OneOf) {
        return;
    }
    for (const std::uint32_t id : idsListed(conditions[0])) {
        if (table == Table::Instance && conditions[0].column == column::landblock) {
            m_lastFileToReplace[{Subject::Landblock, id}] = m_fileNames.size();
        } else if (conditions[0].column == 0 && !schemaOf(table).parent) {
            m_lastFileToReplace[{table == Table::Weenie ? Subject::Weenie : Subject::Instance, id}] =
                m_fileNames.size();
            erase(table, {id, 0}); // rows may belong to one that no file has
        }
    }
}

void Database::update(Table table, Key key, TableRow row) {
    checkValues(schemaOf(table), row);
    const Key newKey = keyOf(schemaOf(table), row);
    if (newKey != key && rows(table).contains(newKey)) {
        throw Error("it gives a row the key of another");
    }
    eraseAlone(table, key);
    store(table, newKey, std::move(row));
}

void Database::refuse(UnreadableRow row) {
    m_refusals.push_back({std::move(row), m_fileNames.size()});
}

std::vector<UnreadableRow> Database::refused() const {
    std::vector<UnreadableRow> standing;
    for (const Refusal& refusal : m_refusals) {
        if (!isSuperseded(refusal)) {
            standing.push_back(refusal.row);
        }
    }
    return standing;
}

void Database::store(Table table, Key key, TableRow row) {
    if (table == Table::Instance) {
        row.numbers[column::landblock] = CellId(row.id(column::instancePosition)).landblock().key();
        m_landblockGuids.emplace(row.id(column::landblock), key.first);
    }
    edit(table).emplace(key, std::move(row));
}

void Database::eraseAlone(Table table, Key key) {
    const auto node = edit(table).extract(key);
    if (node && table == Table::Instance) {
        m_landblockGuids.erase({node.mapped().id(column::landblock), key.first});
    }
}

void Database::erase(Table table, Key key) {
    eraseAlone(table, key);
    for (const Schema& child : allSchemas()) {
        if (child.parent == table) {
            for (const Key& owned :
                 keysUnder(rows(child.table), schemaOf(table).keyColumns == 2 ? key.second : key.first)) {
                erase(child.table, owned);
            }
        }
    }
}

/// Nothing if no index serves.
std::optional<std::vector<Database::Key>> Database::lookUp(Table table, const Condition& condition) const {
    const bool byLandblock = table == Table::Instance && condition.column == column::landblock;
    if (condition.test != Condition::Test::OneOf || (condition.column != 0 && !byLandblock)) {
        return std::nullopt;
    }
    std::vector<Key> keys;
    for (const std::uint32_t id : idsListed(condition)) {
        if (byLandblock) {
            for (auto at = m_landblockGuids.lower_bound({id, 0}); at != m_landblockGuids.end() && at->first == id;
                 ++at) {
                keys.emplace_back(at->second, 0);
            }
        } else {
            const std::vector<Key> under = keysUnder(rows(table), id);
            keys.insert(keys.end(), under.begin(), under.end());
        }
    }
    return keys;
}

bool Database::isSuperseded(const Refusal& refusal) const {
    const auto replaced = [&](Subject subject, std::uint32_t id) {
        const auto found = m_lastFileToReplace.find({subject, id});
        return found != m_lastFileToReplace.end() && found->second > refusal.file;
    };
    const UnreadableRow& row = refusal.row;
    return m_lastFileNamed.at(m_fileNames[refusal.file - 1]) > refusal.file ||
           (row.weenie && replaced(Subject::Weenie, row.weenie.value)) ||
           (row.guid && replaced(Subject::Instance, row.guid.value)) ||
           (row.landblock && replaced(Subject::Landblock, row.landblock->key()));
}

} // namespace ps::content
