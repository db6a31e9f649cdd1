#include "core/content/json/JsonReader.h"

#include "core/content/json/JsonTree.h"

#include <array>
#include <limits>

namespace ps::content {
namespace {

constexpr double madeUp = std::numeric_limits<double>::quiet_NaN();

double numberOf(const JsonNode& holder, std::string_view name) {
    if (holder[name].kind != JsonNode::Kind::Number) {
        throw Error("expected a number for \"{}\"", name);
    }
    return holder[name].number;
}

std::uint32_t idOf(const JsonNode& node) {
    return TableRow{{node.number}}.id(0);
}

std::vector<double> followedByPosition(std::vector<double> numbers, const JsonNode& position) {
    numbers.push_back(numberOf(position, "objcell_id"));
    for (const auto& [part, axes] :
         {std::pair<std::string_view, std::string_view>("origin", "xyz"), {"angles", "wxyz"}}) {
        const JsonNode& values = position["frame"][part];
        if (!values) {
            throw Error("the position has no \"frame\" with \"{}\"", part);
        }
        for (const char& axis : axes) {
            const std::string_view name(&axis, 1);
            numbers.push_back(values[name] ? numberOf(values, name) : 0); // writers may leave zeros out
        }
    }
    return numbers;
}

/// The guids that ACE gives a landblock's instances: their own ids, or free ones for those outside its range.
std::map<std::uint32_t, std::uint32_t> guidsFor(LandblockId landblock, const JsonNode& instances) {
    constexpr std::uint32_t perLandblock = 0x1000;
    const std::uint32_t first = 0x70000000U | landblock.key() * perLandblock;
    std::map<std::uint32_t, std::uint32_t> guids;
    for (const JsonNode& instance : instances.items) {
        if (const std::uint32_t id = idOf(instance["id"]); id >= first && id < first + perLandblock) {
            guids[id] = id;
        }
    }
    const std::map<std::uint32_t, std::uint32_t> kept = guids;
    std::uint32_t next = first;
    for (const JsonNode& instance : instances.items) {
        while (kept.contains(next)) {
            ++next;
        }
        next += guids.try_emplace(idOf(instance["id"]), next).second ? 1 : 0;
    }
    return guids;
}

class JsonFileReader {
public:
    explicit JsonFileReader(Database& database) : m_database(database) {}

    bool read(const JsonNode& node) {
        if (node["wcid"] && !node["pos"]) {
            attempt(node, [&] { readWeenie(node); });
            return true;
        }
        if (node["value"]["weenies"] || node["value"]["links"]) {
            attempt(node, [&] { readLandblock(node); });
            return true;
        }
        bool content = node["key"] || node["recipe"] || node["RecipeID"]; // a quest, an event, a spell or a recipe
        for (const JsonNode& item : (node.kind == JsonNode::Kind::Array ? node : node["landblocks"]).items) {
            content = read(item) || content;
        }
        return content;
    }

private:
    template <class Read>
    void attempt(const JsonNode& node, const Read& readIt, ObjectId guid = {}) {
        try {
            readIt();
        } catch (const Error& error) {
            m_database.refuse({.cause = error.what(),
                               .source = m_database.lineAt(node.line),
                               .guid = guid,
                               .weenie = m_weenie,
                               .landblock = m_landblock});
        }
    }

    std::uint32_t insert(Table table, const JsonNode& node, std::vector<double> numbers, std::string text = {}) {
        // ACE's import keeps the first of two values for one property.
        return m_database.insert(table, {std::move(numbers), std::move(text), m_database.lineAt(node.line)},
                                 table == Table::Instance ? Database::OnDuplicate::Insert
                                                          : Database::OnDuplicate::Ignore);
    }

    void readWeenie(const JsonNode& weenie) {
        static constexpr std::array<std::pair<std::string_view, Table>, 4> numberLists{{{"intStats", Table::Int},
                                                                                        {"boolStats", Table::Bool},
                                                                                        {"floatStats", Table::Float},
                                                                                        {"didStats", Table::DataId}}};
        m_landblock.reset();
        m_weenie = WeenieId(idOf(weenie["wcid"]));
        const double id = numberOf(weenie, "wcid");
        m_database.remove(Table::Weenie, std::array{Condition{.numbers = {id}}});
        insert(Table::Weenie, weenie, {id, 0, weenie["weenieType"].number});
        for (const auto& list : numberLists) {
            for (const JsonNode& stat : weenie[list.first].items) {
                attempt(stat, [&] { insert(list.second, stat, {id, numberOf(stat, "key"), numberOf(stat, "value")}); });
            }
        }
        for (const JsonNode& stat : weenie["stringStats"].items) {
            attempt(stat, [&] { insert(Table::String, stat, {id, numberOf(stat, "key"), 0}, stat["value"].text); });
        }
        for (const JsonNode& stat : weenie["posStats"].items) {
            attempt(stat, [&] {
                insert(Table::Position, stat, followedByPosition({id, numberOf(stat, "key")}, stat["value"]));
            });
        }
        for (const JsonNode& category : weenie["emoteTable"].items) {
            for (const JsonNode& emote : category["value"].items) {
                attempt(emote, [&] { readEmote(id, emote); });
            }
        }
    }

    void readEmote(double weenie, const JsonNode& emote) {
        const double id = insert(Table::Emote, emote, {weenie, madeUp, emote["category"].number});
        double order = 0;
        for (const JsonNode& action : emote["emotes"].items) {
            if (const JsonNode& position = action["mPosition"]) {
                attempt(action, [&] {
                    insert(Table::Action, action, followedByPosition({id, order, numberOf(action, "type")}, position));
                });
            }
            ++order;
        }
    }

    void readLandblock(const JsonNode& landblock) {
        m_weenie = {};
        m_landblock.reset();
        m_landblock = CellId(TableRow{{numberOf(landblock, "key")}}.id(0)).landblock();
        m_database.remove(Table::Instance, std::array{Condition{.column = column::landblock,
                                                                .numbers = {static_cast<double>(m_landblock->key())}}});

        const JsonNode& instances = landblock["value"]["weenies"];
        const JsonNode& links = landblock["value"]["links"];
        const std::map<std::uint32_t, std::uint32_t> guids = guidsFor(*m_landblock, instances);
        const auto guidOf = [&guids](const JsonNode& holder, std::string_view name) {
            const double id = numberOf(holder, name);
            const auto found = guids.find(idOf(holder[name]));
            return found == guids.end() ? id : found->second;
        };
        std::set<std::uint32_t> children;
        for (const JsonNode& link : links.items) {
            children.insert(idOf(link["source"]));
        }
        for (const JsonNode& instance : instances.items) {
            const std::uint32_t id = idOf(instance["id"]);
            const auto readInstance = [&] {
                std::vector<double> numbers =
                    followedByPosition({guidOf(instance, "id"), numberOf(instance, "wcid")}, instance["pos"]);
                numbers.insert(numbers.end(), {children.contains(id) ? 1.0 : 0.0, madeUp});
                insert(Table::Instance, instance, std::move(numbers));
            };
            attempt(instance, readInstance, ObjectId(guids.at(id)));
        }
        for (const JsonNode& link : links.items) {
            attempt(link, [&] { insert(Table::Link, link, {guidOf(link, "target"), guidOf(link, "source")}); });
        }
    }

    Database& m_database;

    // What is being read, to which a fault is laid.
    WeenieId m_weenie;
    std::optional<LandblockId> m_landblock;
};

} // namespace

bool readJson(std::string_view text, Database& database) {
    try {
        return JsonFileReader(database).read(parseJson(text));
    } catch (const JsonError& error) {
        database.refuse({.cause = error.what(), .source = database.lineAt(error.line)});
        return true;
    }
}

} // namespace ps::content
