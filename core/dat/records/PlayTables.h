#pragma once

#include "core/base/Position.h"
#include "core/dat/records/Common.h"

#include <span>

namespace ps::dat {

/// What ranks and levels cost, as running totals. Every list begins at rank or level 0.
struct XpTable {
    static constexpr RecordType type = RecordType::XpTable;
    static constexpr DataId usualId{0x0E000018};

    DataId id = usualId;
    std::vector<std::uint32_t> attributes{0};
    std::vector<std::uint32_t> vitals{0};
    std::vector<std::uint32_t> trainedSkills{0};
    std::vector<std::uint32_t> specialisedSkills{0};
    std::vector<std::uint64_t> levels{0};
    std::vector<std::uint32_t> skillCredits{0}; ///< Those gained at each level, not a total. As long as `levels`.

    /// The highest level that so much reaches.
    std::size_t levelAt(std::uint64_t experience) const;

    /// The highest rank that so much buys, by one of the first four lists.
    static std::size_t rankAt(std::span<const std::uint32_t> totals, std::uint32_t spent);
};

/// A quest, as the player's journal lists it.
struct Contract {
    std::uint32_t id = 0;
    std::uint32_t version = 0;
    std::uint32_t innerId = 0;
    std::string name;
    std::string description;
    std::string progressText;
    std::string startNpc;
    std::string endNpc;
    std::string stampedFlag; ///< It and the next five name quest flags of the server's.
    std::string startedFlag;
    std::string finishedFlag;
    std::string progressFlag;
    std::string timerFlag;
    std::string repeatFlag;
    Position startPlace;
    Position endPlace;
    Position questPlace;
};

struct ContractTable {
    static constexpr RecordType type = RecordType::ContractTable;
    static constexpr DataId usualId{0x0E00001D};

    DataId id = usualId;
    std::uint16_t buckets = 32;
    std::vector<Contract> contracts;

    const Contract* find(std::uint32_t contractId) const { return findById(contracts, contractId); }
};

struct Manoeuvre {
    std::uint32_t stance = 0;
    std::uint32_t height = 0;     ///< 1 high, 2 middle, 3 low.
    std::uint32_t attackType = 0; ///< 1 punch, 2 thrust, 4 slash, 8 kick, and more for two hands and several strikes.
    std::uint32_t leastSkill = 0;
    std::uint32_t motion = 0;
};

/// Which motion a creature attacks with.
struct CombatTable {
    static constexpr RecordType type = RecordType::CombatTable;

    DataId id;
    std::vector<Manoeuvre> manoeuvres;
};

struct ChatPose {
    std::string command; ///< What is typed between asterisks.
    std::string motion;  ///< By name.
};

struct ChatEmote {
    std::string motion;
    std::string toSelf;
    std::string toOthers;
};

struct ChatPoseTable {
    static constexpr RecordType type = RecordType::ChatPoseTable;
    static constexpr DataId usualId{0x0E000007};

    DataId id = usualId;
    std::uint16_t poseBuckets = 32;
    std::vector<ChatPose> poses;
    std::uint16_t emoteBuckets = 32;
    std::vector<ChatEmote> emotes;
};

/// The properties that enchantments may change, by their type.
struct QualityFilter {
    static constexpr RecordType type = RecordType::QualityFilter;

    DataId id;
    std::vector<std::uint32_t> ints;
    std::vector<std::uint32_t> longInts;
    std::vector<std::uint32_t> bools;
    std::vector<std::uint32_t> floats;
    std::vector<std::uint32_t> dataIds;
    std::vector<std::uint32_t> objectIds;
    std::vector<std::uint32_t> strings;
    std::vector<std::uint32_t> positions;
    std::vector<std::uint32_t> attributes;
    std::vector<std::uint32_t> vitals;
    std::vector<std::uint32_t> skills;
};

void layout(Archive& io, XpTable& table);
void layout(Archive& io, ContractTable& table);
void layout(Archive& io, CombatTable& table);
void layout(Archive& io, ChatPoseTable& table);
void layout(Archive& io, QualityFilter& filter);

} // namespace ps::dat
