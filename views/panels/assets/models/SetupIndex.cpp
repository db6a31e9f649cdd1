#include "views/panels/assets/models/SetupIndex.h"

#include "core/base/Plausible.h"
#include "core/dat/records/CharGen.h"
#include "core/dat/records/Setup.h"
#include "core/world/assets/Records.h"

#include <algorithm>
#include <set>

namespace ps::panels::models {
namespace {

/// `range` is the top byte of the type's ids.
template <class Record, class Visit>
void forEachReadable(const dat::GameData& data, std::uint32_t range, const std::function<bool()>& cancelled,
                     const Visit& visit) {
    for (const dat::Entry& entry :
         data.entries(dat::FileKind::Portal, {DataId(range << 24), DataId(range << 24 | 0xFFFFFF)})) {
        if (cancelled()) {
            return;
        }
        world::Problems shownWithTheRecord;
        if (const auto record = world::readRecord<Record>(data, entry.id, shownWithTheRecord)) {
            visit(*record);
        }
    }
}

std::vector<DataId> animationsOf(const dat::MotionTable& table) {
    std::set<DataId> ids;
    const auto add = [&ids](const std::vector<dat::Motion>& motions) {
        for (const dat::Motion& motion : motions) {
            for (const dat::AnimationClip& clip : motion.clips) {
                ids.insert(clip.animation);
            }
        }
    };
    add(table.cycles);
    add(table.modifiers);
    for (const dat::MotionLinks& links : table.links) {
        add(links.targets);
    }
    return {ids.begin(), ids.end()};
}

std::vector<Vec3> restingPlaces(const dat::Setup& setup) {
    std::vector<Vec3> places(setup.parts.size(), Vec3(0));
    const dat::Placement* rest = dat::findById(setup.placements, dat::Placement::resting);
    rest = rest != nullptr || setup.placements.empty() ? rest : &setup.placements.front();
    for (std::size_t i = 0; rest != nullptr && i < std::min(places.size(), rest->pose.parts.size()); ++i) {
        places[i] = plausibleOrZero(rest->pose.parts[i].origin);
    }
    return places;
}

} // namespace

SetupIndex::SetupIndex(const dat::GameData& data, const std::function<bool()>& cancelled) {
    forEachReadable<dat::Setup>(data, 0x02, cancelled, [this](const dat::Setup& setup) {
        m_bodies.push_back({setup.id, {setup.defaultMotionTable, setup.defaultAnimation}, restingPlaces(setup)});
    });
    forEachReadable<dat::MotionTable>(data, 0x09, cancelled, [this](const dat::MotionTable& table) {
        m_tables.push_back({table.id, animationsOf(table)});
    });
    addPlayers(data);
}

void SetupIndex::addPlayers(const dat::GameData& data) {
    world::Problems shownWithTheRecord;
    const auto creation = world::readRecord<dat::CharGen>(data, dat::CharGen::usualId, shownWithTheRecord);
    if (!creation) {
        return;
    }
    for (const dat::Heritage& heritage : creation->heritages) {
        for (const dat::Gender& gender : heritage.genders) {
            if (const auto body = std::ranges::find(m_bodies, gender.setup, &Body::id); body != m_bodies.end()) {
                body->plays.push_back(gender.motionTable);
            }
        }
    }
}

std::vector<SetupGuess> SetupIndex::guess(DataId record, std::span<const Frame> pose) const {
    using enum SetupGuess::Reason;
    constexpr std::size_t most = 40;
    std::set<DataId> tables;
    for (const Table& table : m_tables) {
        if (std::ranges::binary_search(table.animations, record)) {
            tables.insert(table.id);
        }
    }
    std::vector<std::tuple<SetupGuess::Reason, float, DataId>> ranked;
    for (const Body& body : m_bodies) {
        float distance = 0;
        for (std::size_t i = 0; i < std::min(pose.size(), body.rest.size()); ++i) {
            distance += glm::distance(pose[i].origin, body.rest[i]);
        }
        if (std::ranges::count(body.plays, record) > 0) {
            ranked.emplace_back(NamesIt, distance, body.id);
        } else if (std::ranges::any_of(body.plays, [&tables](DataId id) { return tables.contains(id); })) {
            ranked.emplace_back(TablePlaysIt, distance, body.id);
        } else if (!pose.empty() && body.rest.size() == pose.size()) {
            ranked.emplace_back(PartCount, distance, body.id);
        }
    }
    std::ranges::sort(ranked);
    std::vector<SetupGuess> guesses;
    for (std::size_t i = 0; i < std::min(ranked.size(), most); ++i) {
        guesses.push_back({std::get<DataId>(ranked[i]), std::get<SetupGuess::Reason>(ranked[i])});
    }
    return guesses;
}

} // namespace ps::panels::models
