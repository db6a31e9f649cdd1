// What a client keeps on the server. As on ACE, none of it is acknowledged.

#include "core/server/features/Preferences.h"

#include "core/client/play/character/Options.h"
#include "core/net/messages/Growth.h"
#include "core/server/features/Sheet.h"

namespace ps::server {
namespace {

constexpr auto lastCharacterOption = static_cast<std::uint32_t>(client::CharacterOption::PkDeaths);

client::CharacterOptions switchesKeptFor(WorldObject& character) {
    const net::PlayerOptions& kept = preferencesOf(character);
    client::CharacterOptions options;
    options.switches = std::uint64_t{kept.moreSwitches.value_or(0)} << 32 | kept.switches;
    return options;
}

void announceOption(ServerState& server, Player& player, std::uint32_t option) {
    for (const auto& rule : server.features().optionChanged) {
        rule(server, player, option);
    }
}

void keepOption(ServerState& server, Player& player, const net::SetOption& change) {
    if (change.option > lastCharacterOption) {
        return;
    }
    client::CharacterOptions options = switchesKeptFor(player.character);
    options.set(static_cast<client::CharacterOption>(change.option), change.value != 0);
    net::PlayerOptions& kept = preferencesOf(player.character);
    kept.switches = static_cast<std::uint32_t>(options.switches);
    kept.moreSwitches = static_cast<std::uint32_t>(options.switches >> 32);
    announceOption(server, player, change.option);
}

/// Shortcuts and spell bars have messages of their own, and are not taken from this one.
void keepAllOptions(ServerState& server, Player& player, const net::SetCharacterOptions& change) {
    const client::CharacterOptions before = switchesKeptFor(player.character);
    net::PlayerOptions& kept = preferencesOf(player.character);
    kept.switches = change.options.switches;
    kept.moreSwitches = change.options.moreSwitches ? change.options.moreSwitches : kept.moreSwitches;
    for (std::uint32_t option = 0; option <= lastCharacterOption; ++option) {
        if (before.isOn(static_cast<client::CharacterOption>(option)) != hasOption(player.character, option)) {
            announceOption(server, player, option);
        }
    }
}

void dropShortcut(ServerState&, Player& player, const net::RemoveShortcut& removal) {
    std::erase_if(preferencesOf(player.character).shortcuts,
                  [&](const net::Shortcut& each) { return each.index == removal.index; });
}

void keepShortcut(ServerState& server, Player& player, const net::AddShortcut& addition) {
    constexpr std::uint32_t shortcutCount = 18;
    if (addition.shortcut.index < shortcutCount) {
        dropShortcut(server, player, {addition.shortcut.index});
        preferencesOf(player.character).shortcuts.push_back(addition.shortcut);
    }
}

} // namespace

bool hasOption(WorldObject& character, std::uint32_t option) {
    return option <= lastCharacterOption &&
           switchesKeptFor(character).isOn(static_cast<client::CharacterOption>(option));
}

void addPreferences(Features& features) {
    features.onMessage<net::SetOption>(keepOption);
    features.onMessage<net::SetCharacterOptions>(keepAllOptions);
    features.onMessage<net::AddShortcut>(keepShortcut);
    features.onMessage<net::RemoveShortcut>(dropShortcut);
    features.describePlayer.emplace_back([](ServerState&, Player& player, net::PlayerDescription& description) {
        description.options = preferencesOf(player.character);
    });
}

} // namespace ps::server
