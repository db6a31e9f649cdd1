#include "core/content/tables/Assembly.h"

#include "core/base/Error.h"
#include "core/base/Plausible.h"

#include <algorithm>
#include <cmath>

namespace ps::content {
namespace {

constexpr std::uint32_t destinationPosition = 2;
constexpr std::uint32_t teleportAction = 99;

/// Throws an Error if there is none to be had.
Position positionIn(const TableRow& row, std::size_t first) {
    const auto at = [&](std::size_t offset) {
        const double number = std::isnan(row.numbers[first + offset]) ? 0 : row.numbers[first + offset];
        if (std::abs(number) > largestPlausible) {
            throw Error("its position holds {:g}, which is far outside the world", number);
        }
        return static_cast<float>(number);
    };
    const Quat turn(at(4), at(5), at(6), at(7));
    if (glm::length(turn) < 1e-3F) {
        throw Error("its quaternion is zero; to face north, W X Y Z are 1, 0, 0, 0");
    }
    return {CellId(row.id(first)), {Vec3(at(1), at(2), at(3)), glm::normalize(turn)}};
}

Weenie& ownerOf(Content& content, const TableRow& row) {
    const WeenieId id(row.id(column::owner));
    const auto [found, added] = content.weenies.try_emplace(id);
    if (added) {
        found->second = {.id = id, .source = row.source, .partial = true};
    }
    return found->second;
}

void addWeenies(Content& content, const Database& database) {
    for (const auto& [key, row] : database.rows(Table::Weenie)) {
        content.weenies[WeenieId(key.first)] = {.id = WeenieId(key.first),
                                                .className = row.text,
                                                .type = static_cast<WeenieType>(row.id(column::weenieType)),
                                                .source = row.source};
    }
    for (const auto& [key, row] : database.rows(Table::Int)) {
        ownerOf(content, row).ints[key.second] = static_cast<std::int64_t>(row.numbers[column::value]);
    }
    for (const auto& [key, row] : database.rows(Table::Bool)) {
        ownerOf(content, row).bools[key.second] = row.numbers[column::value] != 0;
    }
    for (const auto& [key, row] : database.rows(Table::Float)) {
        ownerOf(content, row).floats[key.second] = row.numbers[column::value];
    }
    for (const auto& [key, row] : database.rows(Table::String)) {
        ownerOf(content, row).strings[key.second] = row.text;
    }
    for (const auto& [key, row] : database.rows(Table::DataId)) {
        Weenie& owner = ownerOf(content, row);
        owner.dataIds[key.second] = DataId(row.id(column::value));
        if (key.second == Weenie::setupDataId) {
            owner.setupSource = row.source;
        }
    }
}

void addDestination(Content& content, Weenie& owner, Destination::Kind kind, const TableRow& row, std::size_t first) {
    try {
        owner.destinations.push_back({kind, positionIn(row, first), row.source});
    } catch (const Error& error) {
        content.unreadable.push_back({.cause = error.what(), .source = row.source, .weenie = owner.id});
    }
}

void addDestinations(Content& content, const Database& database) {
    for (const auto& [key, row] : database.rows(Table::Position)) {
        if (key.second == destinationPosition) {
            addDestination(content, ownerOf(content, row), Destination::Kind::Portal, row, column::value);
        }
    }
    const Database::Rows& actions = database.rows(Table::Action);
    for (const auto& [key, emote] : database.rows(Table::Emote)) {
        for (auto at = actions.lower_bound({key.second, 0}); at != actions.end() && at->first.first == key.second;
             ++at) {
            const TableRow& action = at->second;
            // With no cell, a teleport is an offset from wherever the player stands.
            if (action.id(column::actionType) == teleportAction && action.id(column::actionPosition) != 0) {
                addDestination(content, ownerOf(content, emote), Destination::Kind::Emote, action,
                               column::actionPosition);
            }
        }
    }
}

void addInstances(Content& content, const Database& database) {
    for (const auto& [key, row] : database.rows(Table::Instance)) {
        const ObjectId guid(key.first);
        const LandblockId landblock = CellId(row.id(column::instancePosition)).landblock();
        try {
            Instance instance{guid, WeenieId(row.id(column::instanceWeenie)), positionIn(row, column::instancePosition),
                              row.numbers[column::linkChild] != 0, row.source};
            content.instances[landblock].push_back(std::move(instance));
        } catch (const Error& error) {
            content.unreadable.push_back(
                {.cause = error.what(), .source = row.source, .guid = guid, .landblock = landblock});
        }
    }
    for (const auto& [key, row] : database.rows(Table::Link)) {
        content.links.push_back({ObjectId(key.first), ObjectId(key.second), row.source});
    }
}

} // namespace

Content assemble(const Database& database) {
    Content content;
    content.unreadable = database.refused();
    addWeenies(content, database);
    addDestinations(content, database);
    addInstances(content, database);
    std::ranges::sort(content.unreadable, {}, [](const UnreadableRow& row) {
        return std::tuple(row.source.path(), row.source.line, row.guid);
    });
    content.index();
    return content;
}

} // namespace ps::content
