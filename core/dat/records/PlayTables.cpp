#include "core/dat/records/PlayTables.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

namespace {

template <class Total>
std::size_t lastTotalWithin(std::span<const Total> totals, Total amount) {
    const auto beyond = std::ranges::find_if(totals, [amount](Total total) { return total > amount; });
    return beyond == totals.begin() ? 0 : static_cast<std::size_t>(beyond - totals.begin() - 1);
}

using NamedNumbers = std::pair<std::string_view, std::vector<std::uint32_t>*>;

/// All the counts, and then all the lists.
void countsThenLists(Archive& io, std::initializer_list<NamedNumbers> lists) {
    std::vector<std::size_t> sizes;
    for (const auto& [name, numbers] : lists) {
        sizes.push_back(io.count<std::uint32_t>(numbers->size()));
    }
    auto size = sizes.begin();
    for (const auto& [name, numbers] : lists) {
        io.items(name, *numbers, *size++);
    }
}

} // namespace

void layout(Archive& io, XpTable& table) {
    io.field("id", table.id);
    // What is stored of each list's length is its highest rank.
    const auto length = [&io](const auto& totals) { return io.count<std::uint32_t>(totals.size() - 1) + 1; };
    const std::size_t attributes = length(table.attributes);
    const std::size_t vitals = length(table.vitals);
    const std::size_t trainedSkills = length(table.trainedSkills);
    const std::size_t specialisedSkills = length(table.specialisedSkills);
    const std::size_t levels = length(table.levels);
    io.items("attributes", table.attributes, attributes);
    io.items("vitals", table.vitals, vitals);
    io.items("trainedSkills", table.trainedSkills, trainedSkills);
    io.items("specialisedSkills", table.specialisedSkills, specialisedSkills);
    io.items("levels", table.levels, levels);
    io.items("skillCredits", table.skillCredits, levels);
}

void layout(Archive& io, Contract& quest) {
    io.field("id", quest.id);
    io.field("version", quest.version);
    io.field("innerId", quest.innerId);
    paddedText(io, "name", quest.name);
    paddedText(io, "description", quest.description);
    paddedText(io, "progressText", quest.progressText);
    paddedText(io, "startNpc", quest.startNpc);
    paddedText(io, "endNpc", quest.endNpc);
    paddedText(io, "stampedFlag", quest.stampedFlag);
    paddedText(io, "startedFlag", quest.startedFlag);
    paddedText(io, "finishedFlag", quest.finishedFlag);
    paddedText(io, "progressFlag", quest.progressFlag);
    paddedText(io, "timerFlag", quest.timerFlag);
    paddedText(io, "repeatFlag", quest.repeatFlag);
    io.field("startPlace", quest.startPlace);
    io.field("endPlace", quest.endPlace);
    io.field("questPlace", quest.questPlace);
}

void layout(Archive& io, ContractTable& table) {
    io.field("id", table.id);
    hashTable(io, "contracts", table.contracts, table.buckets);
}

void layout(Archive& io, Manoeuvre& manoeuvre) {
    io.hex("stance", manoeuvre.stance);
    io.field("height", manoeuvre.height);
    io.field("attackType", manoeuvre.attackType);
    io.field("leastSkill", manoeuvre.leastSkill);
    io.hex("motion", manoeuvre.motion);
}

void layout(Archive& io, CombatTable& table) {
    io.field("id", table.id);
    io.list<std::uint32_t>("manoeuvres", table.manoeuvres);
}

void layout(Archive& io, ChatPose& pose) {
    paddedText(io, "command", pose.command);
    paddedText(io, "motion", pose.motion);
}

void layout(Archive& io, ChatEmote& emote) {
    paddedText(io, "motion", emote.motion);
    paddedText(io, "toSelf", emote.toSelf);
    paddedText(io, "toOthers", emote.toOthers);
}

void layout(Archive& io, ChatPoseTable& table) {
    io.field("id", table.id);
    hashTable(io, "poses", table.poses, table.poseBuckets);
    hashTable(io, "emotes", table.emotes, table.emoteBuckets);
}

void layout(Archive& io, QualityFilter& filter) {
    io.field("id", filter.id);
    countsThenLists(io, {{"ints", &filter.ints},
                         {"longInts", &filter.longInts},
                         {"bools", &filter.bools},
                         {"floats", &filter.floats},
                         {"dataIds", &filter.dataIds},
                         {"objectIds", &filter.objectIds},
                         {"strings", &filter.strings},
                         {"positions", &filter.positions}});
    countsThenLists(io, {{"attributes", &filter.attributes}, {"vitals", &filter.vitals}, {"skills", &filter.skills}});
}

std::size_t XpTable::levelAt(std::uint64_t experience) const {
    return lastTotalWithin<std::uint64_t>(levels, experience);
}

std::size_t XpTable::rankAt(std::span<const std::uint32_t> totals, std::uint32_t spent) {
    return lastTotalWithin(totals, spent);
}

} // namespace ps::dat
