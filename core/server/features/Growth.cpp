#include "core/server/features/Growth.h"

#include "core/base/Format.h"
#include "core/client/play/character/CharacterTables.h"
#include "core/client/play/character/Growth.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Sounds.h"
#include "core/server/features/Vitae.h"

#include <algorithm>

namespace ps::server {
namespace {

void tellOfGrowth(ServerState& server, Player& player, const std::string& text) {
    server.send(player, net::SystemChat{text, net::ChatType::Advancement});
}

void gainLevels(ServerState& server, Player& player) {
    const client::Character& sheet = sheetOf(player.character);
    const std::optional<dat::XpTable>& table = sheet.rules().experience;
    const auto before = static_cast<std::size_t>(sheet.level());
    const std::size_t level = table ? table->levelAt(static_cast<std::uint64_t>(sheet.totalExperience())) : 0;
    if (level <= before) {
        return;
    }
    int credits = sheet.skillCredits();
    for (std::size_t gained = before + 1; gained <= level && gained < table->skillCredits.size(); ++gained) {
        credits += static_cast<int>(table->skillCredits[gained]);
    }
    setNumber(server, player, net::property::intLevel, static_cast<int>(level));
    for (const net::VitalId vital : {net::VitalId::Health, net::VitalId::Stamina, net::VitalId::Mana}) {
        if (player.character.health > 0) {
            setVital(server, player, vital, vitalOf(server, player.character, vital).most);
        }
    }
    tellOfGrowth(server, player,
                 fmt::format("You are now level {}! You have {} experience and {} to spend.", level,
                             withThousands(sheet.unassignedExperience()), counted(credits, "skill credit")));
    setNumber(server, player, net::property::intSkillCredits, credits);
    server.broadcast(player.character, net::PlayEffect{player.id(), effect_cue::levelUp});
}

void noteSkill(ServerState& server, Player& player, std::uint32_t id, const net::Skill& skill) {
    sheetOf(player.character).skills.set(id, skill);
    server.send(player, net::UpdateSkill{++player.updateSequence, id, skill});
}

void noteInvestment(ServerState& server, Player& player, client::Trait trait, client::Investment made) {
    client::Character& sheet = sheetOf(player.character);
    if (trait.kind == client::Trait::Kind::Skill) {
        net::Skill skill = sheet.skills.valueOr(trait.key, {});
        skill.ranks = static_cast<std::uint16_t>(made.ranks);
        skill.experience = made.experience;
        noteSkill(server, player, trait.key, skill);
    } else if (trait.kind == client::Trait::Kind::Vital) {
        net::Vital& vital = sheet.vital(net::VitalId{trait.key});
        vital.ranks = made.ranks;
        vital.experience = made.experience;
        server.send(player, net::UpdateVital{++player.updateSequence, net::VitalId{trait.key}, vital});
    } else {
        net::Attribute& attribute = *sheet.attribute(net::AttributeId{trait.key});
        attribute.ranks = made.ranks;
        attribute.experience = made.experience;
        server.send(player, net::UpdateAttribute{++player.updateSequence, net::AttributeId{trait.key}, attribute});
    }
}

/// As on ACE, what cannot be done gets no answer.
void spendExperience(ServerState& server, Player& player, client::Trait trait, std::uint32_t experience) {
    const client::Character& sheet = sheetOf(player.character);
    const std::span<const std::uint32_t> totals = client::rankTotals(sheet, trait);
    const client::Investment before = client::investmentIn(sheet, trait);
    if (totals.empty() || experience > sheet.unassignedExperience() ||
        std::uint64_t{before.experience} + experience > totals.back()) {
        return;
    }
    const std::uint32_t spent = before.experience + experience;
    const auto ranks = static_cast<std::uint32_t>(dat::XpTable::rankAt(totals, spent));
    setLongNumber(server, player, net::property::int64UnassignedExperience, sheet.unassignedExperience() - experience);
    noteInvestment(server, player, trait, {ranks, spent});
    if (ranks != before.ranks) {
        tellOfGrowth(server, player,
                     fmt::format("Your base {} is now {}!", sheet.rules().nameOf(trait), sheet.levelOf(trait).base));
        playSoundTo(server, player, sound_cue::raised);
        settleVitals(server, player);
    }
}

void noteTraining(ServerState& server, Player& player, std::uint32_t id, int credits) {
    const client::Character& sheet = sheetOf(player.character);
    noteSkill(server, player, id, {.training = net::Training::Trained});
    setNumber(server, player, net::property::intSkillCredits, sheet.skillCredits() - credits);
    tellOfGrowth(server, player, fmt::format("{} is now trained.", sheet.rules().nameOf(client::Trait::skill(id))));
}

void spendCredits(ServerState& server, Player& player, const net::TrainSkill& request) {
    const client::GrowthPrice price = client::priceOfTraining(sheetOf(player.character), request.skill);
    if (price.refusal.empty() && price.cost == static_cast<std::uint32_t>(request.credits)) {
        noteTraining(server, player, request.skill, request.credits);
    }
}

void showTitle(ServerState& server, Player& player, const net::ChooseTitle& choice) {
    net::Titles& titles = titlesOf(player.character);
    if (std::ranges::count(titles.titles, choice.title) != 0) {
        titles.shown = choice.title;
        server.send(player, net::TitleGained{choice.title, true});
    }
}

void listTitles(ServerState& server, Player& player) {
    if (const net::Titles& titles = titlesOf(player.character); !titles.titles.empty()) {
        server.send(player, titles);
    }
}

} // namespace

void earnExperience(ServerState& server, Player& player, std::uint64_t amount) {
    if (amount != 0 && std::ranges::none_of(server.features().shareExperience,
                                            [&](const auto& share) { return share(server, player, amount); })) {
        grantExperience(server, player, amount);
    }
}

void grantExperience(ServerState& server, Player& player, std::uint64_t amount) {
    const client::Character& sheet = sheetOf(player.character);
    const auto gain = static_cast<std::int64_t>(amount);
    setLongNumber(server, player, net::property::int64TotalExperience, sheet.totalExperience() + gain);
    setLongNumber(server, player, net::property::int64UnassignedExperience, sheet.unassignedExperience() + gain);
    workOffVitae(server, player, amount);
    gainLevels(server, player);
    for (const auto& rule : server.features().experienceGranted) {
        rule(server, player, amount);
    }
}

void trainSkill(ServerState& server, Player& player, std::uint32_t skill) {
    if (!isTrained(player.character, skill)) {
        noteTraining(server, player, skill, 0);
    }
}

bool grantTitle(ServerState& server, Player& player, std::uint32_t title) {
    net::Titles& titles = titlesOf(player.character);
    if (std::ranges::count(titles.titles, title) != 0) {
        return false;
    }
    titles.titles.push_back(title);
    titles.shown = titles.shown != 0 ? titles.shown : title;
    server.send(player, net::TitleGained{title, titles.shown == title});
    return true;
}

void addGrowth(Features& features) {
    features.onMessage<net::RaiseAttribute>(
        [](ServerState& server, Player& player, const net::RaiseAttribute& request) {
            spendExperience(server, player, client::Trait::of(request.attribute), request.experience);
        });
    features.onMessage<net::RaiseVital>([](ServerState& server, Player& player, const net::RaiseVital& request) {
        spendExperience(server, player, client::Trait::of(request.vital), request.experience);
    });
    features.onMessage<net::RaiseSkill>([](ServerState& server, Player& player, const net::RaiseSkill& request) {
        spendExperience(server, player, client::Trait::skill(request.skill), request.experience);
    });
    features.onMessage<net::TrainSkill>(spendCredits);
    features.onMessage<net::ChooseTitle>(showTitle);
    features.entered.emplace_back(listTitles);
}

} // namespace ps::server
